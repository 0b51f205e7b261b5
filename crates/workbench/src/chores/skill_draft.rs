//! The first draft of a skill, from a run that went well. The learner reads and changes it, so it is in her language.

use reins_documents::secrets::without_secrets;
use reins_harness::Harness;
use reins_model::{
    CallKind, ChangeKind, EntryId, Joint, Result, SkillDraft, Text, ToolResult, text,
};
use reins_records::FolderRow;

use super::Chores;
use crate::folders::files_read;

const MOST_COMMANDS: usize = 8;
const MOST_FILES: usize = 12;

impl Chores<'_> {
    pub fn draft_skill(&self, folder: &FolderRow, run: EntryId) -> Result<SkillDraft> {
        let (record, words) = (self.folders.run_in_full(folder, run)?.record, self.host.words());
        let files = |paths: Vec<&str>| {
            Text::list(Joint::Commas, paths.iter().take(MOST_FILES).map(|it| format!("`{it}`")))
        };
        let read = files_read(&record).paths;
        let changes =
            record.changed.changes.iter().filter(|it| !it.folder && it.kind != ChangeKind::Deleted);
        let (read, written) = (
            files(read.iter().map(String::as_str).collect()),
            files(changes.map(|it| it.path.as_str()).collect()),
        );
        let commands = record.tool_calls.iter().filter(|it| {
            it.kind == CallKind::Command
                && it.result == ToolResult::Done
                && !it.summary.contains(['\n', '`'])
        });

        let steps = ((!read.is_empty())
            .then(|| text!("skill-draft-read", files = read))
            .into_iter())
        .chain(
            commands.take(MOST_COMMANDS).map(|it| text!("skill-draft-run", command = it.summary)),
        )
        .chain((!written.is_empty()).then(|| text!("skill-draft-write", files = written)))
        .chain([text!("skill-draft-check")]);
        let steps: String = steps
            .zip(1..)
            .map(|(step, number)| format!("{number}. {}\n", words.say(&step)))
            .collect();
        // A run may only have gone on with a job.
        let job = record.job.as_ref().and_then(|it| self.host.records().ok()?.job(it.id).ok());
        let task = job.as_ref().map_or(&record.instruction, |it| &it.job.instruction).trim();
        let gist: String = task.lines().next().unwrap_or_default().chars().take(200).collect();
        let harness = Harness::of(self.instruments.agent, &folder.path);
        let mut names =
            ["my-chore".to_owned()].into_iter().chain((2..).map(|it| format!("my-chore-{it}")));
        Ok(SkillDraft {
            name: names.find(|it| !harness.skill_file(it).exists()).unwrap_or_default(),
            description: without_secrets(
                &words.say(&text!("skill-draft-description", task = gist)),
            ),
            steps: without_secrets(&format!("{task}\n\n{steps}")),
        })
    }
}
