//! The language of what the agent works on, which is a choice apart from the interface's.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Text, ToText, text};

/// A language's tag. It may become part of a path, so it is checked when it is read.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Materials(String);

impl Materials {
    pub fn tag(&self) -> &str {
        &self.0
    }

    pub fn is_original(&self) -> bool {
        *self == Self::default()
    }
}

/// Those that the course was first written with, and that the first release had.
impl Default for Materials {
    fn default() -> Self {
        Self("en".to_owned())
    }
}

#[derive(Debug)]
pub struct NoLanguageTag;

impl fmt::Display for NoLanguageTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("materials = en | ko")
    }
}

impl TryFrom<String> for Materials {
    type Error = NoLanguageTag;

    fn try_from(tag: String) -> Result<Self, NoLanguageTag> {
        let is_tag = (2..=12).contains(&tag.len())
            && tag.chars().all(|c| c.is_ascii_alphabetic() || c == '-');
        if is_tag { Ok(Self(tag.to_lowercase())) } else { Err(NoLanguageTag) }
    }
}

impl ToText for Materials {
    fn to_text(&self) -> Text {
        text!("materials-in", language = self.0)
    }
}
