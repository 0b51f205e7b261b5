//! The one way from a [`Text`] to a sentence, through the Fluent catalogues in `languages/`.

#[cfg(not(target_family = "wasm"))]
mod languages;
mod numbers;
mod particles;
mod search;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use reins_model::{Joint, Messages, Problem, Text, text};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[cfg(not(target_family = "wasm"))]
pub use self::languages::{english, languages};
pub use self::particles::refit_particle;
pub use self::search::finds;

/// A bundle could nest a message that repeats its argument, and so double it at every level.
const MOST_BYTES: usize = 1 << 20;

/// `say!(words, "name", …)` is `words.say(&text!("name", …))`.
#[macro_export]
macro_rules! say {
    ($words:expr, $($message:tt)+) => { $words.say(&reins_model::text!($($message)+)) };
}

/// One language, ready to speak.
pub struct Words {
    language: String,
    bundle: FluentBundle<FluentResource>,
}

impl Words {
    /// A message with a mistake is left out. The tests let none into a release.
    pub fn new(Messages { language, source }: Messages) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        // Those marks would end up in file names and commands that are copied out.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(numbers::format));
        bundle.add_function("JOSA", particles::josa).expect("the only function");
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|it| it.0));
        Self { language, bundle }
    }

    /// Its tag, such as `ko`.
    pub fn language(&self) -> &str {
        &self.language
    }

    pub fn say(&self, text: &Text) -> String {
        match text {
            Text::Verbatim(words) => words.clone(),
            Text::Number(_) => self.say(&text!("number", number = text)),
            Text::List(joint, items) => self.list(*joint, items),
            Text::Message(name, with) => {
                let arguments = with.iter().map(|(name, it)| (name.as_ref(), self.argument(it)));
                self.message(name, &arguments.collect()).unwrap_or_else(|| {
                    // From a later Reins: its names and numbers still tell something.
                    let with = self.list(Joint::Commas, &Vec::from_iter(with.values().cloned()));
                    format!("[{name}] {with}")
                })
            }
        }
    }

    /// Its cause, and then its way out.
    pub fn problem(&self, problem: &Problem) -> String {
        self.say(&problem.in_words())
    }

    /// JSON in which every [`Text`] has become a string, for scripts and exports.
    pub fn json(&self, value: &impl Serialize) -> Value {
        let mut json = serde_json::to_value(value).expect("plain data");
        self.say_within(&mut json);
        json
    }

    /// For a name that is put together, such as that of a command's help. Otherwise use `text!`.
    pub fn look_up(&self, name: &str) -> Option<String> {
        self.message(name, &FluentArgs::new())
    }

    fn say_within(&self, json: &mut Value) {
        let may_be_text =
            json.as_object().is_some_and(|it| it.keys().all(|it| it.starts_with('$')));
        match (may_be_text.then(|| Text::deserialize(&*json)), json) {
            (Some(Ok(text)), json) => *json = self.say(&text).into(),
            (_, Value::Object(fields)) => fields.values_mut().for_each(|it| self.say_within(it)),
            (_, Value::Array(items)) => items.iter_mut().for_each(|it| self.say_within(it)),
            _ => {}
        }
    }

    fn message(&self, name: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(name)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
    }

    fn argument<'a>(&self, text: &'a Text) -> FluentValue<'a> {
        match text {
            Text::Verbatim(words) => words.into(),
            Text::Number(digits) => numbers::value(digits),
            _ => {
                let mut said = self.say(text);
                said.truncate(said.floor_char_boundary(MOST_BYTES));
                said.into()
            }
        }
    }

    fn list(&self, joint: Joint, items: &[Text]) -> String {
        let Some((last, earlier @ [_, ..])) = items.split_last() else {
            return items.iter().map(|it| self.say(it)).collect();
        };
        let joined = |items: &[Text], by: &str| {
            items.iter().map(|it| self.say(it)).collect::<Vec<_>>().join(by)
        };
        let comma = || say!(self, "list-comma");
        match joint {
            Joint::And => say!(self, "list-and", earlier = joined(earlier, &comma()), last),
            Joint::Or => say!(self, "list-or", earlier = joined(earlier, &comma()), last),
            Joint::Commas => joined(items, &comma()),
            Joint::Dots => joined(items, " · "),
            Joint::Sentences => joined(items, &say!(self, "list-between-sentences")),
            Joint::Lines => joined(items, "\n"),
        }
    }
}
