//! Why a snapshot was taken.

use reins_model::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occasion {
    Saved,
    Opened,
    AtRest,
    Scaffolded,
    BeforeRun,
    DuringRun,
    AfterRun,
    BeforeEdit,
    AfterEdit,
    BeforeRestore,
    DuringRestore,
    AfterRestore,
}

impl Occasion {
    const ALL: [Self; 12] = [
        Self::AtRest,
        Self::Saved,
        Self::Opened,
        Self::Scaffolded,
        Self::BeforeRun,
        Self::DuringRun,
        Self::AfterRun,
        Self::BeforeEdit,
        Self::AfterEdit,
        Self::BeforeRestore,
        Self::DuringRestore,
        Self::AfterRestore,
    ];

    /// The subject of the snapshot's commit. These are part of the store's format, and never change.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Saved => "Saved by you",
            Self::Opened => "When you opened it",
            Self::AtRest => "When it came to rest",
            Self::Scaffolded => "As the lesson made it",
            Self::BeforeRun => "Before a run",
            Self::DuringRun => "During a run",
            Self::AfterRun => "After a run",
            Self::BeforeEdit => "Before your edit",
            Self::AfterEdit => "After your edit",
            Self::BeforeRestore => "Before a restore",
            Self::DuringRestore => "During an interrupted restore",
            Self::AfterRestore => "After a restore",
        }
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        match code {
            // An earlier Reins told a trial's runs apart.
            "Before a trial's run" => Some(Self::BeforeRun),
            "After a trial's run" => Some(Self::AfterRun),
            _ => Self::ALL.into_iter().find(|it| it.code() == code),
        }
    }

    pub fn label(self) -> Text {
        match self {
            Self::Saved => text!("occasion-saved"),
            Self::Opened => text!("occasion-opened"),
            Self::AtRest => text!("occasion-at-rest"),
            Self::Scaffolded => text!("occasion-scaffolded"),
            Self::BeforeRun => text!("occasion-before-run"),
            Self::DuringRun => text!("occasion-during-run"),
            Self::AfterRun => text!("occasion-after-run"),
            Self::BeforeEdit => text!("occasion-before-edit"),
            Self::AfterEdit => text!("occasion-after-edit"),
            Self::BeforeRestore => text!("occasion-before-restore"),
            Self::DuringRestore => text!("occasion-during-restore"),
            Self::AfterRestore => text!("occasion-after-restore"),
        }
    }
}
