//! A folder's harness as an archive of plain files, with a page on how to use it without Reins.

use std::fs;
use std::io::{Cursor, Write};

use maud::{DOCTYPE, html};
use reins_documents::{secrets, text};
use reins_harness::Harness;
use reins_model::{Job, Problem, RelativePath, Result, bad_input, text};
use reins_records::FolderRow;
use reins_words::say;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::Chores;

/// What the agent keeps there for this computer alone.
const NO_PARTS: [&str; 3] = ["settings.local.json", "worktrees", ".cc-writes"];

impl Chores<'_> {
    pub fn takeaway(&self, folder: &FolderRow) -> Result<Vec<u8>> {
        let is_part = |it: &walkdir::DirEntry| !NO_PARTS.iter().any(|name| it.file_name() == *name);
        let entries = Harness::PLACES.iter().flat_map(|it| {
            WalkDir::new(folder.path.join(it)).sort_by_file_name().into_iter().filter_entry(is_part)
        });
        let (mut files, mut left_out) = (Vec::new(), Vec::new());
        for entry in entries.flatten().filter(|it| it.file_type().is_file()) {
            let path = RelativePath::between(&folder.path, entry.path()).unwrap_or_default();
            let is_fit = |bytes: &Vec<u8>| match text::decode(bytes) {
                Some(text) => !secrets::holds_key(&text.content),
                // A skill may come with a form or a picture.
                None => path.contains("skills/"),
            };
            match fs::read(entry.path()).ok().filter(is_fit) {
                Some(bytes) => files.push((path, bytes)),
                None => left_out.push(path),
            }
        }
        let jobs: Vec<_> =
            self.host.records()?.jobs(folder.id)?.into_iter().map(|it| it.job).collect();
        if files.is_empty() && jobs.is_empty() {
            return Err(bad_input(text!("harness-empty"), text!("harness-empty-way-out")));
        }

        let page = self.page(folder, files.iter().map(|it| &it.0), &left_out, &jobs)?;
        files.push((
            format!("{}.html", say!(self.host.words(), "harness-page-file")).into(),
            page.into(),
        ));
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes) in files {
            archive
                .start_file(path.as_str(), SimpleFileOptions::default())
                .map_err(Problem::unexpected)?;
            archive.write_all(&bytes).map_err(Problem::unexpected)?;
        }
        Ok(archive.finish().map_err(Problem::unexpected)?.into_inner())
    }

    fn page<'a>(
        &self,
        folder: &FolderRow,
        files: impl Iterator<Item = &'a RelativePath>,
        left_out: &[RelativePath],
        jobs: &[Job],
    ) -> Result<String> {
        let (words, agent) = (self.host.words(), self.instruments.agent);
        let hooks = Harness::of(agent, &folder.path).hooks()?;
        let title = say!(
            words,
            "harness-page-title",
            folder = folder.path.file_name().unwrap_or_default().to_string_lossy()
        );
        let page = html! {
            (DOCTYPE)
            html lang=(self.host.language()) {
                meta charset="utf-8";
                title { (title) }
                body style="font: 16px/1.6 sans-serif; max-width: 44em; margin: 2em auto" {
                    h1 { (title) }
                    p { (say!(words, "harness-page-about", agent = agent.label())) }
                    h2 { (say!(words, "harness-page-steps")) }
                    ol {
                        li { (say!(words, "harness-page-copy")) }
                        li { (say!(words, "harness-page-back-up")) }
                        li { (say!(words, "harness-page-start")) pre { (reins_agent::driver(agent).cautious_command()) } }
                        li { (say!(words, "harness-page-trust")) }
                    }
                    @for job in jobs {
                        h2 { (say!(words, "harness-page-job", title = job.title)) }
                        pre style="white-space: pre-wrap" { (job.instruction) }
                        p { (say!(words, "job-criteria")) }
                        ul { @for it in &job.criteria { li { (say!(words, "labelled", label = it.title, value = it.check.in_words())) } } }
                    }
                    h2 { (say!(words, "harness-page-files")) }
                    ul { @for file in files { li { code { (file) } } } }
                    @if !hooks.is_empty() {
                        p { (say!(words, "harness-page-hooks")) }
                        ul { @for hook in &hooks { li { code { (hook.in_words()) } } } }
                    }
                    @if !left_out.is_empty() {
                        p { (say!(words, "harness-page-left-out")) }
                        ul { @for file in left_out { li { code { (file) } } } }
                    }
                }
            }
        };
        Ok(page.into_string())
    }
}
