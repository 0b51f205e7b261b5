//! `cargo xtask package` and `install`: the two programs, for people who will not build them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;
use xtask::project_root;

use crate::shell::{Run, built, cargo, target_folder};
use crate::{NATIVE, console_host, setup, ui};

/// Tauri's name for this system's package, and the ending of its file.
pub const KIND: [&str; 2] = match () {
    _ if cfg!(windows) => ["nsis", "exe"],
    _ if cfg!(target_os = "macos") => ["dmg", "dmg"],
    _ => ["deb", "deb"],
};

const PROGRAMS: [&str; 2] = ["reins", "reins-window"];

/// `more` adds to cargo's arguments.
pub fn build_release(more: &[&str]) -> Result<()> {
    setup::window()?;
    ui::build_for_release()?;
    cargo()
        .args(["build", "--release", "--bins", "--features", "tauri/custom-protocol"])
        .args(NATIVE)
        .args(["--exclude", "xtask"])
        .args(more)
        .run()
}

/// Returns the package's file.
pub fn make() -> Result<PathBuf> {
    build_release(&[])?;
    let (window, bundles) =
        (project_root().join("src-tauri"), target_folder().join("release/bundle"));
    let (staged, host) =
        (window.join("gen/package"), Command::new("rustc").args(["--print", "host-tuple"]).read()?);
    fs::create_dir_all(&staged)?;
    fs::copy(
        built("release", "reins"),
        staged.join(format!("reins-{host}{}", std::env::consts::EXE_SUFFIX)),
    )?;
    console_host::copy_if_on_windows(&staged)?;
    fs::write(staged.join("NOTICES.txt"), notices(&host)?)?;

    let _ = fs::remove_dir_all(&bundles);
    let mut tauri = Command::new("node");
    tauri.arg(setup::ui_folder().join("node_modules/@tauri-apps/cli/tauri.js")).current_dir(window);
    tauri.args(["bundle", "--bundles", KIND[0], "--config", "package.conf.json"]);
    tauri.args(cfg!(windows).then_some("--config=package.windows.conf.json")).run()?;
    let mut made = fs::read_dir(bundles.join(KIND[0]))?.flatten();
    let made = made
        .find(|it| it.path().extension().is_some_and(|it| it == KIND[1]))
        .context("Tauri made no package")?;
    let file = target_folder().join("packages").join(made.file_name());
    fs::create_dir_all(file.with_file_name(""))?;
    fs::copy(made.path(), &file)?;
    println!("Made {}", file.display());
    Ok(file)
}

/// The licences of the libraries and fonts, each text once with all that it covers.
fn notices(host: &str) -> Result<String> {
    let mut sources = Vec::new();
    let metadata: Value = cargo()
        .args([
            "metadata",
            "--format-version",
            "1",
            "--filter-platform",
            host,
            "--filter-platform",
            ui::TARGET,
        ])
        .read()?
        .parse()?;
    for package in
        metadata["packages"].as_array().into_iter().flatten().filter(|it| !it["source"].is_null())
    {
        let text = |key: &str| package[key].as_str().unwrap_or_default();
        sources.push((
            format!("{} {} ({})", text("name"), text("version"), text("license")),
            Path::new(text("manifest_path")).with_file_name(""),
        ));
    }
    let npm: Value = fs::read_to_string(setup::ui_folder().join("package.json"))?.parse()?;
    let names = npm["dependencies"].as_object().into_iter().flat_map(|it| it.keys());
    sources.extend(
        names.map(|name| (name.clone(), setup::ui_folder().join("node_modules").join(name))),
    );

    let rule_data = xtask::project_root().join("crates/documents/gitleaks");
    sources.push(("The rule data of gitleaks (MIT)".to_owned(), rule_data));

    if cfg!(windows) {
        sources.push((
            "The console host of Windows Terminal (MIT)".to_owned(),
            console_host::package()?,
        ));
    }

    let mut covered = BTreeMap::<String, Vec<String>>::new();
    for (name, folder) in sources {
        let is_licence = |file: &Path| {
            ["LICEN", "COPYING", "NOTICE"].iter().any(|it| {
                file.file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .to_uppercase()
                    .starts_with(it)
            })
        };
        // A library that brings C code has that code's licence one folder down.
        let files = walkdir::WalkDir::new(folder)
            .max_depth(2)
            .into_iter()
            .flatten()
            .filter(|it| is_licence(it.path()));
        let texts: Vec<_> = files.filter_map(|it| fs::read_to_string(it.path()).ok()).collect();
        let none = texts.is_empty().then(|| "These come with no text of their licence.".to_owned());
        texts
            .into_iter()
            .chain(none)
            .for_each(|text| covered.entry(text.trim().to_owned()).or_default().push(name.clone()));
    }
    let sections =
        covered.iter().map(|(text, names)| format!("\n\n----\n{}\n\n{text}", names.join("\n")));
    Ok(format!("Reins is built with the work of others.{}\n", sections.collect::<String>()))
}

/// With no `folder`, beside cargo itself.
pub fn install(folder: Option<PathBuf>) -> Result<()> {
    build_release(&[])?;
    let cargo_home = std::env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(std::env::home_dir().map(|it| it.join(".cargo")));
    let folder =
        folder.or(cargo_home.map(|it| it.join("bin"))).context("Name a folder with --to.")?;
    fs::create_dir_all(&folder)?;
    for program in PROGRAMS.map(|name| built("release", name)) {
        let place = folder.join(program.file_name().unwrap_or_default());
        // A running program cannot be written over.
        let _ = fs::remove_file(&place);
        fs::copy(&program, &place)
            .with_context(|| format!("cannot write {}; close Reins first", place.display()))?;
        println!("Installed {}", place.display());
    }
    console_host::copy_if_on_windows(&folder)
}
