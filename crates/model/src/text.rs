//! Something to be said, kept as a value until it reaches a reader. `reins-words` makes the sentence.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};

use serde::de::value::MapAccessDeserializer;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::RelativePath;

/// Runs, verdicts and bundles store these, so a message keeps its name and its arguments for good.
/// It has no `Display`, since no language is the right one here.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Text {
    /// Its name in the catalogues, and its arguments.
    Message(Cow<'static, str>, Arguments),
    /// In plain digits, with all the decimals that are to be shown.
    Number(String),
    List(Joint, Vec<Text>),
    /// The same in every language: a name, or somebody's own words. Also a sentence that an earlier Reins stored.
    Verbatim(String),
}

type Arguments = BTreeMap<Cow<'static, str>, Text>;

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Joint {
    And,
    Or,
    Commas,
    Dots,
    Sentences,
    Lines,
}

/// A message of the catalogues: `text!("run-finished", duration = taken)`. A name alone stands for `name = name`.
#[macro_export]
macro_rules! text {
    ($message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Text::message($message, [$((stringify!($name), $crate::text!(@ $name $($value)?))),*])
    };
    (@ $name:ident $value:expr) => { $crate::ToText::to_text(&$value) };
    (@ $name:ident) => { $crate::ToText::to_text(&$name) };
}

impl Text {
    #[doc(hidden)]
    pub fn message<const N: usize>(name: &'static str, with: [(&'static str, Self); N]) -> Self {
        Self::Message(name.into(), with.map(|(name, value)| (name.into(), value)).into())
    }

    pub fn verbatim(words: impl ToString) -> Self {
        Self::Verbatim(words.to_string())
    }

    pub fn decimal(number: f64, decimals: usize) -> Self {
        Self::Number(format!("{number:.decimals$}"))
    }

    /// Empty items are left out.
    pub fn list(joint: Joint, items: impl IntoIterator<Item: ToText>) -> Self {
        let mut items: Vec<_> =
            items.into_iter().map(|it| it.to_text()).filter(|it| !it.is_empty()).collect();
        match items.len() {
            0 | 1 => items.pop().unwrap_or_default(),
            _ => Self::List(joint, items),
        }
    }

    /// This sentence, and then that one.
    pub fn then(self, next: impl Into<Option<Self>>) -> Self {
        Self::list(Joint::Sentences, [self].into_iter().chain(next.into()))
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Verbatim(words) if words.is_empty())
    }

    /// With every name and quotation in it changed, such as to take secrets out.
    pub fn map_verbatim(&self, change: &impl Fn(&str) -> String) -> Self {
        match self {
            Self::Verbatim(words) => Self::Verbatim(change(words)),
            Self::Number(_) => self.clone(),
            Self::Message(name, with) => {
                let with = with.iter().map(|(name, it)| (name.clone(), it.map_verbatim(change)));
                Self::Message(name.clone(), with.collect())
            }
            Self::List(joint, items) => {
                Self::List(*joint, items.iter().map(|it| it.map_verbatim(change)).collect())
            }
        }
    }
}

/// How a [`Text`] is stored. A verbatim one is a plain string, written and read by hand: `untagged` would
/// copy each value once for every level that it lies in, and a meeting reads tens of thousands.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Text")]
enum Tagged {
    #[serde(rename = "$message")]
    Message(Cow<'static, str>, Arguments),
    #[serde(rename = "$number")]
    Number(String),
    #[serde(rename = "$list")]
    List(Joint, Vec<Text>),
    #[serde(skip)]
    Verbatim(String),
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, store: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Verbatim(words) => store.serialize_str(words),
            _ => Tagged::serialize(self, store),
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(stored: D) -> Result<Self, D::Error> {
        stored.deserialize_any(StringOrTagged)
    }
}

struct StringOrTagged;

impl<'de> Visitor<'de> for StringOrTagged {
    type Value = Text;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string or a message")
    }

    fn visit_str<E>(self, words: &str) -> Result<Text, E> {
        Ok(Text::Verbatim(words.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Text, A::Error> {
        Tagged::deserialize(MapAccessDeserializer::new(map))
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

/// What a message can take as an argument.
pub trait ToText {
    fn to_text(&self) -> Text;
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

macro_rules! to_text {
    ($($($type:ty),+ => $convert:expr;)+) => {$($(
        impl ToText for $type {
            fn to_text(&self) -> Text {
                let convert: fn(&Self) -> Text = $convert;
                convert(self)
            }
        }
    )+)+};
}

to_text! {
    Text => Text::clone;
    str, String, Cow<'_, str>, char, RelativePath => |it| Text::verbatim(it);
    Path, PathBuf => |it| Text::verbatim(it.display());
    u8, u16, u32, u64, usize, i32, i64, f64 => |it| Text::Number(it.to_string());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_stored_as_a_value_and_a_plain_string_opens_as_it_was() {
        let bytes = 1500;
        let said = Text::list(Joint::Or, [text!("size-bytes", bytes), Text::verbatim("$5")]);
        let stored =
            r#"{"$list":["or",[{"$message":["size-bytes",{"bytes":{"$number":"1500"}}]},"$5"]]}"#;
        assert_eq!(serde_json::to_string(&said).unwrap(), stored);
        assert_eq!(serde_json::from_str::<Text>(stored).unwrap(), said);
        assert_eq!(serde_json::from_str::<Text>(r#""$list""#).unwrap(), Text::verbatim("$list"));
    }
}
