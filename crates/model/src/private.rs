//! Personal data and secrets in a folder: where they are, and never what they are.

use serde::{Deserialize, Serialize};

use crate::{Joint, LeftOut, RelativePath, Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PrivateKind {
    Name,
    Phone,
    ResidentNumber,
    Email,
    Address,
    BirthDate,
    Account,
    Key,
}

impl PrivateKind {
    pub fn counted(self, count: usize) -> Text {
        match self {
            Self::Name => text!("private-names", count),
            Self::Phone => text!("private-phones", count),
            Self::ResidentNumber => text!("private-resident-numbers", count),
            Self::Email => text!("private-emails", count),
            Self::Address => text!("private-addresses", count),
            Self::BirthDate => text!("private-birth-dates", count),
            Self::Account => text!("private-accounts", count),
            Self::Key => text!("private-keys", count),
        }
    }
}

/// All of one kind in one file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrivateFinding {
    pub kind: PrivateKind,
    pub count: usize,
    /// By their headings, or else their letters. Empty where it stands in running text.
    pub columns: Vec<String>,
}

impl PrivateFinding {
    pub fn in_words(&self) -> Text {
        let (what, count) = (self.kind.counted(self.count), self.columns.len());
        let columns = Text::list(Joint::Commas, self.columns.iter().map(crate::wording::quoted));
        match count {
            0 => what,
            1 => text!("private-in-column", what, column = columns),
            _ => text!("private-in-columns", what, columns),
        }
    }

    /// More rows of the same are nothing new.
    pub fn is_among(&self, known: &[Self]) -> bool {
        let covers = |it: &Self| {
            it.kind == self.kind && self.columns.iter().all(|one| it.columns.contains(one))
        };
        known.iter().any(covers)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PrivateFile {
    pub file: RelativePath,
    pub findings: Vec<PrivateFinding>,
    /// None until the learner has chosen.
    pub choice: Option<PrivacyChoice>,
    /// It is a sheet, so that there can be a copy without those columns.
    pub can_be_copied: bool,
}

/// Where the copy of a file goes, or that of one of its several sheets.
pub fn shareable_copy(file: &RelativePath, sheet: Option<&str>) -> RelativePath {
    let stem = file.rsplit_once('.').map_or(&**file, |it| it.0);
    let sheet = sheet.map(|it| format!(".{}", it.replace(|c: char| !c.is_alphanumeric(), "_")));
    format!("{stem}{}.shareable.csv", sheet.unwrap_or_default()).into()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum PrivacyChoice {
    Show,
    KeepOut,
    /// The original is kept out too.
    Copy,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Privacy {
    pub files: Vec<PrivateFile>,
    pub not_read: Vec<LeftOut>,
}

impl Privacy {
    pub fn undecided(&self) -> Vec<RelativePath> {
        self.files.iter().filter(|it| it.choice.is_none()).map(|it| it.file.clone()).collect()
    }
}
