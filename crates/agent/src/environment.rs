use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The variables that a child gets. The process's own are never read or changed here.
#[derive(Clone, Debug, Default)]
pub struct Environment(BTreeMap<OsString, OsString>);

/// What a program needs to run at all, and nothing that could lead it to an account.
const BARE_ESSENTIALS: &[&str] = &[
    "PATH",
    "LANG",
    "LC_ALL",
    "TMPDIR",
    "TEMP",
    "TMP",
    "PATHEXT",
    "COMSPEC",
    "SYSTEMROOT",
    "SYSTEMDRIVE",
    "WINDIR",
    "PROGRAMDATA",
    "PROGRAMFILES",
    "PROGRAMFILES(X86)",
    "PROCESSOR_ARCHITECTURE",
    "CLAUDE_CODE_GIT_BASH_PATH",
];

const HOME: &str = if cfg!(windows) { "USERPROFILE" } else { "HOME" };

/// Without them PowerShell and .NET would keep their caches in the practice folder, or in the learner's own.
const APP_DATA: &[(&str, &str)] =
    if cfg!(windows) { &[("APPDATA", "Roaming"), ("LOCALAPPDATA", "Local")] } else { &[] };

impl Environment {
    /// An empty value counts as none.
    pub fn get(&self, name: &str) -> Option<&OsStr> {
        self.0.get(OsStr::new(name)).map(OsString::as_os_str).filter(|value| !value.is_empty())
    }

    pub fn with(mut self, name: impl AsRef<OsStr>, value: impl Into<OsString>) -> Self {
        // Windows ignores the case of a name, and usually spells it "Path".
        let name = name.as_ref();
        self.0.insert(
            if cfg!(windows) { name.to_ascii_uppercase() } else { name.into() },
            value.into(),
        );
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.remove(OsStr::new(name));
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&OsString, &OsString)> {
        self.0.iter()
    }

    pub fn home(&self) -> Option<PathBuf> {
        self.get(HOME).map(PathBuf::from)
    }

    pub(crate) fn path(&self) -> Vec<PathBuf> {
        self.get("PATH").map(|path| env::split_paths(path).collect()).unwrap_or_default()
    }

    /// A program on its PATH.
    pub fn find(&self, program: &str) -> Option<PathBuf> {
        which::which_in_global(program, self.get("PATH")).ok()?.next()
    }

    /// On Windows. The bash on the PATH there starts Linux, and Git's own is not on it.
    pub fn git_bash(&self) -> Option<PathBuf> {
        self.get("CLAUDE_CODE_GIT_BASH_PATH").map(PathBuf::from).or_else(|| {
            self.find("git")?.ancestors().map(|it| it.join(r"bin\bash.exe")).find(|it| it.is_file())
        })
    }

    /// The program and the arguments with which Claude Code has a line run. On Windows it takes
    /// Git's bash, if there is one.
    pub fn shell(&self, line: &str) -> (PathBuf, Vec<OsString>) {
        match self.posix_shell() {
            Some(shell) => (shell, vec!["-c".into(), line.into()]),
            None => self.powershell(line),
        }
    }

    pub fn powershell(&self, line: &str) -> (PathBuf, Vec<OsString>) {
        let program = self.find("pwsh").or(self.find("powershell")).unwrap_or("powershell".into());
        (program, ["-NoProfile", "-NonInteractive", "-Command", line].map(Into::into).into())
    }

    /// What starts a program in that shell.
    pub(crate) fn shell_call(&self, program: &Path) -> String {
        let path = program.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        match self.posix_shell() {
            Some(_) => format!("'{}'", path.replace('\'', r"'\''")),
            None => format!("& '{}'", path.replace('\'', "''")),
        }
    }

    fn posix_shell(&self) -> Option<PathBuf> {
        if cfg!(windows) { self.git_bash() } else { Some("/bin/sh".into()) }
    }

    pub(crate) fn with_path(self, folders: impl IntoIterator<Item = PathBuf>) -> Self {
        match env::join_paths(folders) {
            Ok(path) => self.with("PATH", path),
            Err(_) => self,
        }
    }

    /// Makes what programs expect to find in `home`.
    pub(crate) fn cleared(&self, home: &Path) -> io::Result<Self> {
        let kept = BARE_ESSENTIALS.iter().filter_map(|name| Some((name, self.get(name)?)));
        let mut cleared = kept.collect::<Self>().with("HOME", home).with(HOME, home);
        for (name, folder) in APP_DATA {
            let folder = home.join("AppData").join(folder);
            fs::create_dir_all(&folder)?;
            cleared = cleared.with(name, folder);
        }
        Ok(cleared)
    }
}

impl<Name: AsRef<OsStr>, Value: Into<OsString>> FromIterator<(Name, Value)> for Environment {
    fn from_iter<I: IntoIterator<Item = (Name, Value)>>(variables: I) -> Self {
        variables.into_iter().fold(Self::default(), |all, (name, value)| all.with(name, value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cleared_environment_leads_to_no_account() {
        let variables = [
            ("PATH", "/bin"),
            ("HOME", "/me"),
            ("ANTHROPIC_AUTH_TOKEN", "x"),
            ("HTTPS_PROXY", "x"),
        ];
        let home = tempfile::tempdir().unwrap();
        let cleared = Environment::from_iter(variables).cleared(home.path()).unwrap();
        let is_private = |it: &Path| it.starts_with(&home) && it.is_dir();
        assert!(cleared.iter().all(|(_, value)| value == "/bin" || is_private(value.as_ref())));
        assert_eq!(
            (cleared.home(), cleared.path()),
            (Some(home.path().into()), vec!["/bin".into()])
        );
        assert_eq!(cleared.get("LOCALAPPDATA").is_some(), cfg!(windows));
    }
}
