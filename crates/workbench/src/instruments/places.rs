//! Where on the disk a command's paths lead.

use std::path::{Component, Path, PathBuf};

use glob::{MatchOptions, Pattern};
use reins_model::RelativePath;

/// Past this, a pattern stands for its matches.
const MOST_MATCHES: usize = 500;

pub(super) struct Places {
    /// With no link in it.
    pub folder: PathBuf,
    pub home: PathBuf,
}

impl Places {
    /// For the first folder of a command.
    pub fn start(&self, working_folder: &Path) -> String {
        match self.shown(&self.real(working_folder, true)) {
            shown if cfg!(windows) => shown.replace('\\', "/"),
            shown => shown,
        }
    }

    /// Such as `//server/share`. Even looking whether it is there would reach out to that computer.
    pub fn is_remote(&self, path: &str) -> bool {
        let path = path.replace('\\', "/");
        path.starts_with("//")
            && !path.starts_with(&self.folder.to_string_lossy().replace('\\', "/"))
    }

    /// With `through`, a link at its end is followed too, as it is by whatever reads or writes there.
    pub fn of(&self, path: &str, through: bool) -> PathBuf {
        let drive = |at: usize| {
            path.get(at..at + 1).filter(|it| it.chars().all(|c| c.is_ascii_alphabetic()))
        };
        let place = match (path.strip_prefix('~'), path.split('/').next().unwrap_or_default()) {
            _ if self.is_remote(path) => return path.into(),
            (Some(rest), "~") => self.home.join(rest.trim_start_matches('/')),
            // Another system's drive, or the registry, is nowhere in the folder.
            (_, first) if first.ends_with(':') && (!cfg!(windows) || first.len() > 2) => {
                return path.into();
            }
            // Git Bash writes `C:/` as `/c/`.
            (_, "") if cfg!(windows) && path.get(2..3) == Some("/") && drive(1).is_some() => {
                format!("{}:{}", &path[1..2], &path[2..]).into()
            }
            _ => self.folder.join(path),
        };
        self.real(&place, through || path.ends_with('/'))
    }

    fn real(&self, place: &Path, through: bool) -> PathBuf {
        let (mut real, count) = (PathBuf::new(), place.components().count());
        for (at, name) in place.components().enumerate() {
            match name {
                Component::ParentDir => drop(real.pop()),
                Component::Normal(_) if through || at + 1 < count => {
                    real.push(name);
                    // A link to nothing is written through as well.
                    let dangling = || Some(real.with_file_name("").join(real.read_link().ok()?));
                    real = dunce::canonicalize(&real).ok().or_else(dangling).unwrap_or(real);
                }
                _ => real.push(name),
            }
        }
        real
    }

    pub fn shown(&self, place: &Path) -> String {
        match RelativePath::between(&self.folder, place) {
            Some(inside) if inside.is_empty() => ".".into(),
            Some(inside) => inside.to_string(),
            None => place.display().to_string(),
        }
    }

    /// None outside the folder, where a search might not end, and where there are too many.
    pub fn matching(&self, pattern: &str) -> Option<Vec<String>> {
        let inside = RelativePath::between(&self.folder, &self.of(pattern, false))?;
        let whole = format!("{}/{inside}", Pattern::escape(&self.folder.to_string_lossy()));
        let whole = whole.strip_suffix("**").map_or(whole.clone(), |start| format!("{start}**/*"));
        let options = MatchOptions {
            case_sensitive: !cfg!(windows),
            require_literal_separator: true,
            require_literal_leading_dot: !cfg!(windows) && !pattern.contains("**"),
        };
        let found = glob::glob_with(&whole, options).ok()?.flatten().take(MOST_MATCHES + 1);
        let mut found: Vec<_> = found.map(|it| self.shown(&it)).collect();
        // A shell passes on a pattern that matches nothing, and a file may have that very name.
        found.extend(
            (found.is_empty() && self.folder.join(&inside).exists()).then(|| inside.to_string()),
        );
        (found.len() <= MOST_MATCHES).then_some(found)
    }
}
