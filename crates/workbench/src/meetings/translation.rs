//! Puts the sentences of a bundle in its reader's language. From then on they are strings like the
//! member's own, and are cut and escaped with them.

use std::collections::HashMap;

use reins_model::Text;
use reins_model::lab::Reword;
use reins_words::Words;

use super::bundle::Bundle;
use super::released;

/// How many bytes all the values of one bundle may come to. The rest stays English.
const ROOM: usize = 20_000_000;

impl Bundle {
    pub(super) fn translate(&mut self, words: &Words, in_lesson: &dyn Fn(&str) -> String) {
        let mut translator = Translator { words, room: ROOM };
        for thing in &mut self.things {
            let value = thing.text_value.take().or_else(|| released::phrase(&thing.text));
            translator.replace(&mut thing.text, value);
            let mut values = std::mem::take(&mut thing.item_values).into_iter();
            for (label, item) in &mut thing.items {
                let (label_value, item_value) = values.next().unwrap_or_default();
                let label_value = label_value.or_else(|| released::phrase(label));
                translator.replace(label, label_value);
                translator.replace(item, item_value.reworded(in_lesson));
            }
        }
        for note in &mut self.notes {
            note.title.reword(in_lesson);
            translator.replace(&mut note.title, note.title_value.take());
            translator.replace(&mut note.text, note.text_value.take());
        }
        // The same ones recur in attempt after attempt.
        let mut checks = HashMap::new();
        for attempt in &mut self.attempts {
            let values = std::mem::take(&mut attempt.change_log_values);
            for (change, value) in attempt.change_log.iter_mut().zip(values) {
                translator.replace(change, value.reworded(in_lesson));
            }
            attempt.question.reword(in_lesson);
            attempt.conditions.iter_mut().for_each(|it| it.title.reword(in_lesson));
            for check in attempt.conditions.iter_mut().flat_map(|it| &mut it.checks) {
                let (english, value) = (&check.met_when, check.met_when_value.take());
                let wordings = checks.entry(english.clone()).or_insert_with(|| {
                    let both =
                        [(&*released::WORDS, value.clone()), (words, value.reworded(in_lesson))];
                    both.map(|(words, value)| translator.say(words, &value?))
                });
                let [as_released, own] = wordings
                    .each_ref()
                    .map(|it| translator.copy(it.as_ref()?))
                    .map(|it| it.unwrap_or_else(|| english.clone()));
                (check.as_released, check.met_when) = (as_released, own);
                check.title.reword(in_lesson);
            }
        }
    }
}

struct Translator<'a> {
    words: &'a Words,
    room: usize,
}

impl Translator<'_> {
    fn replace(&mut self, english: &mut String, value: Option<Text>) {
        if let Some(said) = value.and_then(|it| self.say(self.words, &it)) {
            *english = said;
        }
    }

    fn copy(&mut self, said: &str) -> Option<String> {
        self.room = self.room.checked_sub(said.len())?;
        Some(said.to_owned())
    }

    /// From the inside out, so that it stops as soon as the room is used up. None then, and for a
    /// message of a later Reins.
    fn say(&mut self, words: &Words, text: &Text) -> Option<String> {
        let mut flat = text.clone();
        self.flatten(words, &mut flat)?;
        Some(words.say(&flat))
    }

    fn flatten(&mut self, words: &Words, text: &mut Text) -> Option<()> {
        match text {
            Text::Verbatim(_) | Text::Number(_) => return Some(()),
            Text::List(_, items) => items.iter_mut().try_for_each(|it| self.flatten(words, it))?,
            Text::Message(name, with) => {
                words.look_up(name)?;
                with.values_mut().try_for_each(|it| self.flatten(words, it))?;
            }
        }
        let said = words.say(text);
        self.room = self.room.checked_sub(said.len())?;
        *text = Text::Verbatim(said);
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use reins_model::{Messages, text};
    use serde_json::{Value, json};

    use super::*;

    fn shown(value: Value, words: &Words) -> String {
        let mut bundle: Bundle = serde_json::from_value(json!({
            "format": 1, "lesson": 1, "made_ms": 1, "member": { "id": "a", "name": "A" },
            "things": [{ "text": "In English.", "text_value": value }],
        }))
        .unwrap();
        bundle.translate(words, &str::to_owned);
        bundle.things.remove(0).text
    }

    #[test]
    fn a_value_is_preferred_unless_it_is_of_a_later_reins() {
        let korean = Words::of("ko").unwrap();
        assert_eq!(shown(json!(text!("count-runs", count = 1200)), korean), "실행 1,200회");
        let later = json!({ "$message": ["not-yet-written", {}] });
        for value in [json!({ "$list": ["and", ["a", later]] }), json!({ "$date": 1 }), json!(null)]
        {
            assert_eq!(shown(value, korean), "In English.");
        }
    }

    #[test]
    fn a_value_that_would_grow_too_large_stays_english() {
        let source = "twice = { $it }{ $it }".to_owned();
        let words = Words::new(Messages { language: "en".to_owned(), source });
        let doubled = |times| {
            (0..times).fold(json!("a"), |it, _| json!({ "$message": ["twice", { "it": it }] }))
        };
        assert_eq!(shown(doubled(2), &words), "aaaa");
        assert_eq!(shown(doubled(30), &words), "In English.");
        assert_eq!(shown(json!("a".repeat(2_000_000)), &words), "In English.");
    }
}
