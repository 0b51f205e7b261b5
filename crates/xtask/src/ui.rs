//! Builds the page that the window shows, into `ui/dist`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use crate::setup::{self, ui_folder as folder};
use crate::shell::{Run, target_folder};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// The npm packages that the glue imports, with their files.
const MODULES: [(&str, &str); 4] = [
    ("@xterm/xterm", "xterm.mjs"),
    ("@xterm/addon-web-links", "addon-web-links.mjs"),
    ("@xterm/addon-fit", "addon-fit.mjs"),
    ("@xterm/addon-unicode11", "addon-unicode11.mjs"),
];

/// In the order of their rules.
const STYLES: [&str; 7] = [
    "node_modules/@xterm/xterm/css/xterm.css",
    "style/tokens.css",
    "style/widgets.css",
    "style/screens.css",
    "style/instruments.css",
    "style/lab.css",
    "style/meeting.css",
];

const FONTS: [&str; 4] = [
    "@fontsource/noto-sans-kr/files/noto-sans-kr-korean-400-normal.woff2",
    "@fontsource/noto-sans-kr/files/noto-sans-kr-korean-600-normal.woff2",
    "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
    "@fontsource-variable/jetbrains-mono/files/jetbrains-mono-latin-wght-normal.woff2",
];

pub fn cargo_for_wasm(subcommand: &str) -> Result<Command> {
    let mut command = setup::cargo_for(&[TARGET])?;
    // A target folder of its own, since it may be another compiler.
    command.env("CARGO_TARGET_DIR", target_folder().join("wasm"));
    command.args([subcommand, "--package", "reins-ui", "--target", TARGET]);
    Ok(command)
}

pub fn build_quickly() -> Result<()> {
    build("wasm-quick")
}

pub fn build_for_release() -> Result<()> {
    build("wasm")
}

fn build(profile: &str) -> Result<()> {
    cargo_for_wasm("build")?.args(["--profile", profile]).run()?;
    let fresh = tempfile::tempdir()?;
    Bindgen::new()
        .input_path(target_folder().join("wasm").join(TARGET).join(profile).join("reins-ui.wasm"))
        .web(true)?
        .remove_name_section(true)
        .omit_default_module_path(false)
        .generate(fresh.path())?;

    let packages = folder().join("node_modules");
    let mut glue = fs::read_to_string(folder().join("terminal.js"))?;
    for (package, file) in MODULES {
        glue = glue.replace(&format!("\"{package}\""), &format!("\"./{file}\""));
    }
    fs::write(fresh.path().join("terminal.js"), glue)?;

    let styles = STYLES.iter().map(|sheet| read(&folder().join(sheet)));
    fs::write(fresh.path().join("style.css"), styles.collect::<Result<Vec<_>>>()?.concat())?;

    let mut files = vec![folder().join("index.html")];
    files.extend(MODULES.map(|(package, file)| packages.join(package).join("lib").join(file)));
    files.extend(FONTS.map(|font| packages.join(font)));
    files.extend(files_in(fresh.path()));
    publish(&files)
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path())
}

fn read(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Writes only what differs, or the window would be built again every time.
fn publish(files: &[PathBuf]) -> Result<()> {
    let dist = folder().join("dist");
    fs::create_dir_all(&dist)?;
    let is_wanted = |old: &PathBuf| files.iter().any(|it| it.file_name() == old.file_name());
    files_in(&dist).filter(|it| !is_wanted(it)).try_for_each(fs::remove_file)?;
    for file in files {
        let (path, bytes) = (dist.join(file.file_name().unwrap_or_default()), read(file)?);
        if !fs::read(&path).is_ok_and(|old| old == bytes) {
            fs::write(path, bytes)?;
        }
    }
    Ok(())
}
