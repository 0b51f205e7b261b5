//! `cargo xtask package --try`: Reins as a member gets it. It installs the package on this machine
//! and removes it again, so it needs root.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use xtask::fingerprint::fingerprint;
use xtask::pinned::NEWEST_CLAUDE;
use xtask::project_root;
use xtask::sandbox::Sandbox;
use xtask::window::{ENTER, Window};

use crate::shell::{Run, cargo, target_folder};
use crate::{setup, tour};

const NOBODY: &str = "65534";

struct Installed;

impl Drop for Installed {
    fn drop(&mut self) {
        let _ = Command::new("dpkg").args(["--purge", "reins"]).run();
    }
}

pub fn try_out(package: &Path) -> Result<()> {
    ensure!(Command::new("id").arg("-u").read()? == "0", "Only root can install the package.");
    ensure!(
        !Path::new("/usr/bin/reins").exists(),
        "Reins is installed here, and would be removed afterwards."
    );
    setup::test_tools()?;
    setup::agent(NEWEST_CLAUDE)?;
    Command::new("dpkg").arg("--install").arg(package).run()?;
    let installed = Installed;
    let types = [("globs", "/usr/share/mime"), ("Reins.desktop", "/usr/share/applications")];
    for (file, folder) in types {
        ensure!(
            fs::read_to_string(Path::new(folder).join(file))?.contains("application/x-reins"),
            "{file} lacks the bundle's type"
        );
    }
    ensure!(
        Path::new("/usr/share/icons/hicolor/256x256/apps/reins-window.png").exists(),
        "there is no icon"
    );
    tokio::runtime::Runtime::new()?.block_on(lesson_1(&as_nobody_without_the_checkout()?))?;
    drop(installed);
    println!("The installed window took Lesson 1 to its undo, as an ordinary user.");
    from_git()
}

fn as_nobody_without_the_checkout() -> Result<Sandbox> {
    let sandbox = Sandbox::without_agent();
    let agent = sandbox.path("claude");
    fs::copy(NEWEST_CLAUDE.program(), &agent)?;
    Command::new("chown")
        .args(["-R", "--no-dereference", &format!("{NOBODY}:{NOBODY}")])
        .arg(sandbox.path(""))
        .run()?;
    let hide = format!(
        r#"/bin/mount -t tmpfs none "$0" && exec /usr/bin/setpriv --reuid={NOBODY} --regid={NOBODY} --clear-groups "$@""#
    );
    let wrapper =
        ["/usr/bin/unshare", "--mount", "/bin/sh", "-c", &hide, &project_root().to_string_lossy()]
            .map(Into::into);
    Ok(sandbox.with("REINS_CLAUDE", agent).wrapped_in(wrapper.into()))
}

async fn lesson_1(sandbox: &Sandbox) -> Result<()> {
    ensure!(
        sandbox.command("/bin/ls").arg(project_root()).read()?.is_empty(),
        "the checkout is in sight"
    );
    let folder = sandbox.path("home/agent-practice/lesson1/materials");
    let window = Window::open("/usr/bin/reins-window".as_ref(), sandbox).await;
    window.click("nav", "Chatbot or agent").await;
    window.click("header", "Practise").await;
    window.click(".step", "Make the practice folder").await;
    window.see(".rack", "Files").await;
    let original = fingerprint(&folder);
    ensure!(
        std::os::unix::fs::MetadataExt::uid(&folder.metadata()?).to_string() == NOBODY,
        "it ran as somebody else"
    );
    window.click(".step", "Loosen the reins").await;
    window.click(".step.open", "Send to the agent").await;
    window.answer_until("document.querySelector('.run')", ENTER).await;
    ensure!(fingerprint(&folder) != original, "the run changed nothing");
    window.click(".run", "Undo this run").await;
    window.see(".run", "Undone").await;
    ensure!(fingerprint(&folder) == original, "the undo was not exact");
    window.close(sandbox).await;
    Ok(())
}

/// From the latest commit.
fn from_git() -> Result<()> {
    let root = tempfile::tempdir()?;
    let mut install = cargo();
    install.args([
        "install",
        "--locked",
        "--git",
        &format!("file://{}", project_root().display()),
        "reins-cli",
        "--root",
    ]);
    install
        .arg(root.path())
        .arg("--target-dir")
        .arg(target_folder().join("from-git"))
        .current_dir(root.path())
        .run()?;
    tour::play(&root.path().join("bin/reins"))
}
