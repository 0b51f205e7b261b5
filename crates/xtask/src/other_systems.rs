//! Lints the code for Windows and macOS from Linux. Nothing is linked, so their own C compilers are not needed.

use std::fs;
use std::process::Command;

use anyhow::Result;

use crate::shell::{Run, target_folder};
use crate::{NATIVE, setup};

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// The C libraries whose build scripts are skipped.
const LINKED: [&str; 3] = ["git2", "z", "objc2_exception_helper_0_1"];

/// Takes the arguments of Microsoft's `lib`, and leaves an empty file.
const EMPTY_ARCHIVER: &str = r#"#!/bin/sh
for word; do case $word in -out:*) : > "${word#-out:}";; esac; done
"#;

pub fn lint() -> Result<()> {
    let folder = target_folder().join("other-systems");
    let overrides = TARGETS
        .iter()
        .flat_map(|target| LINKED.map(|library| format!("[target.{target}.{library}]\n")));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("config.toml"), overrides.collect::<String>())?;
    let mut cargo = setup::cargo_for(&TARGETS)?;
    // The shells' grammars are C too, and their scripts cannot be skipped. This system's compiler serves them.
    let archiver = folder.join("archiver");
    fs::write(&archiver, EMPTY_ARCHIVER)?;
    Command::new("chmod").arg("+x").arg(&archiver).run()?;
    for (target, archiver) in TARGETS.into_iter().zip([archiver, "ar".into()]) {
        cargo.env(format!("CC_{target}"), "cc").env(format!("AR_{target}"), archiver);
    }
    cargo.env("CRATE_CC_NO_DEFAULTS", "1");
    // SQLite's script has to write its bindings, so it is told that the library is built already.
    cargo.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("SQLITE3_LIB_DIR", &folder);
    cargo
        .env("CARGO_TARGET_DIR", &folder)
        .arg("clippy")
        .arg("--config")
        .arg(folder.join("config.toml"));
    cargo
        .args(TARGETS.iter().flat_map(|target| ["--target", target]))
        .args(NATIVE)
        .args(["--", "--deny", "warnings"])
        .run()
}
