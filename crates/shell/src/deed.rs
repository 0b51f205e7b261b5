#[derive(Clone, Debug, PartialEq)]
pub enum Deed {
    Reads(Target),
    /// Only the names in a folder, or a file's size and date.
    Lists(Target),
    Writes(Target),
    Appends(Target),
    Empties(Target),
    MakesFolder(Target),
    /// Permissions or times, and not contents.
    Touches(Target),
    Deletes(Target),
    /// `to` is the new path, or else a folder to go into.
    Moves {
        from: Target,
        to: Target,
    },
    Copies {
        from: Target,
        to: Target,
    },
    /// In the git repository that this folder belongs to.
    ChangesHistory(Target),
    /// Also removes or updates software. With the names of the packages.
    Installs(Vec<String>),
    /// With the address, if the command gives one.
    Connects(Option<String>),
    Sends(Target),
    /// A program or a script, whose insides are not known.
    Runs(String),
    /// A part of the command could not be read.
    Unclear,
}

/// A path has `/` between its names. It starts from the command's first folder, from a root, or from `~`.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Named(String),
    /// All that match. `*`, `?` and `[…]` are wildcards, and `**` stands for any folders.
    Matching(String),
    /// Some of those that match, which the command picks as it runs.
    Among(String),
    Unknown,
}

impl Target {
    pub fn path(&self) -> Option<&str> {
        match self {
            Self::Named(path) | Self::Matching(path) | Self::Among(path) => Some(path),
            Self::Unknown => None,
        }
    }
}
