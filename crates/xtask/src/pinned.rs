//! The copies of the agents that rehearsals and tests run: the makers' own packages, from npm.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::PathBuf;

#[derive(Clone, Copy, Debug)]
pub struct PinnedClaude(pub &'static str);

pub const NEWEST_CLAUDE: PinnedClaude = PinnedClaude("2.1.358");
/// The version that the book was written with.
pub const OLDEST_CLAUDE: PinnedClaude = PinnedClaude("2.1.306");

impl PinnedClaude {
    /// The package that holds just the program for this system, and needs no install script.
    pub fn package(self) -> String {
        let system = match OS {
            "macos" => "darwin",
            "windows" => "win32",
            other => other,
        };
        let processor = if ARCH == "aarch64" { "arm64" } else { "x64" };
        format!("@anthropic-ai/claude-code-{system}-{processor}")
    }

    pub fn prefix(self) -> PathBuf {
        crate::cache_folder().join(format!("claude-{}", self.0))
    }

    pub fn program(self) -> PathBuf {
        self.prefix().join("node_modules").join(self.package()).join(format!("claude{EXE_SUFFIX}"))
    }
}
