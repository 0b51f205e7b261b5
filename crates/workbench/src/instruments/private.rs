//! The personal data and secrets in a folder, and what the learner has chosen to do about each file.

use std::fs;
use std::path::Path;

use reins_documents::private::{examine, is_sheet, without_private_columns};
use reins_documents::{LARGEST_DOCUMENT, is_document};
use reins_harness::Harness;
use reins_model::{
    Code, Joint, LeftOut, Privacy, PrivacyChoice, PrivateFile, PrivateFinding, Problem,
    RelativePath, Result, Text, bad_input, io_reason, shareable_copy, text,
};
use reins_records::{ExaminedFile, FolderRow, PrivateChoice};
use walkdir::{DirEntry, WalkDir};

use super::Instruments;
use super::documents::read;
use super::files::inside;
use crate::disk::write_whole;

/// They hold programs, and nobody's data.
const TOOL_FOLDERS: [&str; 6] =
    [".git", "node_modules", ".venv", "site-packages", "__pycache__", "renv"];

impl Instruments<'_> {
    /// For any folder. Nothing is kept.
    pub fn private_in(&self, folder: &Path) -> Result<Privacy> {
        let folder = self.scene(folder)?.folder;
        let found = files_in(&folder).map(|(path, file)| (path, findings_in(&file)));
        Ok(privacy_of(found, |_, _| None))
    }

    /// Reads only the files that have changed since it last looked.
    pub(crate) fn privacy(&self, folder: &FolderRow) -> Result<Privacy> {
        let records = self.host.records()?;
        let (mut known, mut all, mut fresh) =
            (records.examined_files(folder.id)?, Vec::new(), Vec::new());
        for (path, file) in files_in(&folder.path) {
            let stamp = stamp_of(&file);
            let earlier = known.remove(&path).filter(|it| it.stamp == stamp);
            fresh.push(earlier.is_none());
            all.push((
                path,
                earlier.unwrap_or_else(|| ExaminedFile { stamp, found: findings_in(&file) }),
            ));
        }
        known.keys().try_for_each(|gone| records.forget_examined_file(folder.id, gone))?;
        // A file that another program held open is tried again.
        let is_lasting = |path: &RelativePath| fs::File::open(folder.path.join(path)).is_ok();
        let new = all.iter().zip(fresh).filter(|((path, _), is_new)| *is_new && is_lasting(path));
        let new: Vec<_> = new.map(|((path, it), _)| (path.clone(), it)).collect();
        if !new.is_empty() {
            records.keep_examined_files(folder.id, &new)?;
        }

        let (harness, shown) =
            (Harness::of(self.agent, &folder.path), records.private_choices(folder.id)?);
        let guard = harness
            .guard_hook(&self.host.hook_program)
            .and_then(|_| harness.guard().ok())
            .unwrap_or_default();
        let choice = |path: &RelativePath, findings: &[PrivateFinding]| {
            let is_shown = shown
                .get(path)
                .is_some_and(|agreed| findings.iter().all(|it| it.is_among(&agreed.shown)));
            guard
                .keep_out
                .contains(path)
                .then_some(PrivacyChoice::KeepOut)
                .or(is_shown.then_some(PrivacyChoice::Show))
        };
        Ok(privacy_of(all.into_iter().map(|(path, it)| (path, it.found)), choice))
    }

    /// For just before the agent sees the folder. A lesson's material is made up.
    pub(crate) fn unsettled_privacy(&self, folder: &FolderRow) -> Result<Option<Text>> {
        let privacy =
            if folder.lesson.is_none() { self.privacy(folder)? } else { Privacy::default() };
        self.renew_copies(folder, &privacy)?;
        let undecided = privacy.undecided();
        let (files, count) = (Text::list(Joint::Commas, undecided.iter().take(3)), undecided.len());
        Ok((count > 0).then(|| text!("private-undecided", files, count)))
    }

    /// One that needs a choice joins the learner's folders, where she can make it.
    pub fn unsettled_privacy_at(&self, folder: &Path) -> Result<Option<Text>> {
        let (folder, records) = (self.folders.locate(folder)?, self.host.records()?);
        let is_known = records.folders()?.iter().any(|it| it.path == folder);
        if !is_known && self.private_in(&folder)?.files.is_empty() {
            return Ok(None);
        }
        self.unsettled_privacy(&records.folder_at(&folder)?)
    }

    /// Or this week's report would be written from last week's rows. A copy that the learner has deleted stays away.
    fn renew_copies(&self, folder: &FolderRow, privacy: &Privacy) -> Result<()> {
        let choices = self.host.records()?.private_choices(folder.id)?;
        for PrivateFile { file, .. } in
            privacy.files.iter().filter(|it| it.choice == Some(PrivacyChoice::KeepOut))
        {
            let copied = choices.get(file).and_then(|it| it.copied.as_ref());
            if copied.is_some_and(|it| *it != stamp_of(&folder.path.join(file)))
                && copies_of(&folder.path, file)?.iter().any(|it| folder.path.join(&it.0).exists())
            {
                self.choose_privacy(folder, std::slice::from_ref(file), PrivacyChoice::Copy)?;
            }
        }
        Ok(())
    }

    /// The caller has made sure that no agent is at work in the folder.
    pub(crate) fn choose_privacy(
        &self,
        folder: &FolderRow,
        files: &[RelativePath],
        choice: PrivacyChoice,
    ) -> Result<()> {
        let (harness, is_kept_out) =
            (Harness::of(self.agent, &folder.path), choice != PrivacyChoice::Show);
        let mut guard = harness.guard()?;
        let changed: Vec<_> =
            files.iter().filter(|it| is_kept_out || guard.keep_out.contains(it)).collect();
        guard.keep_out.retain(|it| !files.contains(it));
        guard.keep_out.extend(files.iter().filter(|_| is_kept_out).cloned());
        let mut copies = Vec::new();
        let earlier = self.host.records()?.private_choices(folder.id)?;
        let earlier =
            earlier.iter().filter(|it| it.1.copied.is_some() && folder.path.join(it.0).exists());
        let copied: Vec<_> = earlier.map(|it| it.0).chain(files).collect();
        for file in files.iter().filter(|_| choice == PrivacyChoice::Copy) {
            let copy = shareable_copy(file, None);
            if let Some(other) =
                copied.iter().find(|it| **it != file && shareable_copy(it, None) == copy)
            {
                return Err(bad_input(
                    text!("private-same-copy", file, other = *other),
                    text!("private-same-copy-way-out"),
                ));
            }
            copies.extend(copies_of(&folder.path, file)?);
        }
        let names = Text::list(Joint::Commas, files.iter().take(3));
        let title = match choice {
            PrivacyChoice::Show => text!("entry-let-agent-see", names),
            PrivacyChoice::KeepOut => text!("entry-kept-agent-out", names),
            PrivacyChoice::Copy => text!("entry-made-copy", names),
        };
        if !changed.is_empty() {
            self.folders.record_edit(folder, title, || {
                changed.iter().try_for_each(|file| harness.forbid_reading(file, is_kept_out))?;
                harness.set_guard(&self.host.hook_program, &guard)?;
                copies
                    .iter()
                    .try_for_each(|(path, bytes)| write_whole(&folder.path.join(path), bytes))
            })?;
        }
        let chosen = self.privacy(folder)?.files.into_iter().filter(|it| files.contains(&it.file));
        chosen.into_iter().try_for_each(|PrivateFile { file, findings, .. }| {
            let copied =
                (choice == PrivacyChoice::Copy).then(|| stamp_of(&folder.path.join(&file)));
            let shown = if is_kept_out { Vec::new() } else { findings };
            self.host.records()?.keep_private_choice(
                folder.id,
                &file,
                &PrivateChoice { shown, copied },
            )
        })
    }
}

/// The window goes no further until the learner has chosen.
pub(crate) fn await_choice(unsettled: Option<Text>) -> Result<()> {
    let held = |cause| Problem::new(Code::Busy, cause, text!("private-undecided-way-out"));
    unsettled.map(held).map_or(Ok(()), Err)
}

/// Each goes beside the original.
fn copies_of(folder: &Path, file: &RelativePath) -> Result<Vec<(RelativePath, Vec<u8>)>> {
    let sheets = without_private_columns(file, &read(&inside(folder, file)?)?)?;
    if sheets.is_empty() {
        return Err(bad_input(
            text!("private-nothing-left", file),
            text!("private-nothing-left-way-out"),
        ));
    }
    let has_several = sheets.len() > 1;
    let named =
        |(sheet, bytes): (String, _)| (shareable_copy(file, has_several.then_some(&sheet)), bytes);
    Ok(sheets.into_iter().map(named).collect())
}

fn files_in(folder: &Path) -> impl Iterator<Item = (RelativePath, std::path::PathBuf)> {
    let is_data =
        |it: &DirEntry| it.depth() == 0 || !TOOL_FOLDERS.iter().any(|name| it.file_name() == *name);
    let entries =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_data).flatten();
    // A link to a file shows the agent that file. An open document has a small one of its own beside it.
    let files = entries
        .filter(|it| it.path().is_file() && !it.file_name().to_string_lossy().starts_with("~$"));
    files.filter_map(|it| Some((RelativePath::between(folder, it.path())?, it.into_path())))
}

/// With the version, since a later Reins may find more.
fn stamp_of(file: &Path) -> String {
    let about = file.metadata().ok().map(|it| (it.len(), it.modified().ok(), it.created().ok()));
    format!("{} {about:?}", env!("CARGO_PKG_VERSION"))
}

fn findings_in(file: &Path) -> Result<Vec<PrivateFinding>, Text> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    if file.metadata().is_ok_and(|it| it.len() > LARGEST_DOCUMENT) {
        return Err(text!("unread-too-large", megabytes = LARGEST_DOCUMENT / 1_000_000));
    }
    match examine(&name, &fs::read(file).map_err(|error| io_reason(&error))?) {
        Ok(found) if found.has_unread_text && found.findings.is_empty() => {
            Err(text!("private-text-in-pictures"))
        }
        Ok(found) => Ok(found.findings),
        Err(problem) if is_document(&name) => Err(problem.cause),
        Err(_) => Err(text!("private-kind-not-read")),
    }
}

fn privacy_of(
    found: impl Iterator<Item = (RelativePath, Result<Vec<PrivateFinding>, Text>)>,
    choice: impl Fn(&RelativePath, &[PrivateFinding]) -> Option<PrivacyChoice>,
) -> Privacy {
    let mut privacy = Privacy::default();
    for (file, found) in found {
        match found {
            Ok(findings) if findings.is_empty() => {}
            Ok(findings) => {
                let can_be_copied =
                    is_sheet(&file) && findings.iter().any(|it| !it.columns.is_empty());
                privacy.files.push(PrivateFile {
                    choice: choice(&file, &findings),
                    can_be_copied,
                    file,
                    findings,
                });
            }
            Err(reason) => privacy.not_read.push(LeftOut { path: file, reason }),
        }
    }
    privacy
}
