//! Reads a lesson's folder, and refuses one that could not work.

use std::sync::Arc;

use reins_documents::toml_file::{Checked, TomlFile, each, given, inside, require};
use reins_model::{Part, Problem, Result, Task, Text, Writing, bad_input, text};
use reins_rehearsal::Script;

use super::{Bring, FORMAT, HOOK_SCRIPTS, Lesson, Step, prose};
use crate::files::Files;

fn mistake(cause: Text) -> Problem {
    bad_input(cause, text!("lesson-see-manual"))
}

pub(crate) fn load(files: &Files, course_templates: &Arc<Files>) -> Result<Lesson> {
    let read =
        |name: &str| files.text(name).ok_or_else(|| mistake(text!("lesson-file-unreadable", name)));
    let file = TomlFile { name: "lesson.toml", text: read("lesson.toml")? };
    let mut lesson: Lesson = file.parse(FORMAT)?;
    (lesson.files, lesson.course_templates) = (files.clone(), Arc::clone(course_templates));
    let is_apart = files.text(&format!("{}{}", prose::FOLDER, prose::FILE)).is_some();
    let folder = if is_apart { prose::FOLDER } else { "" };
    read(&format!("{folder}{}", prose::GUIDE))?;
    lesson.take_words_from(folder)?;
    for (name, bytes) in files.named_in("rehearsals", ".toml") {
        let script = Script::parse(str::from_utf8(bytes).unwrap_or_default());
        let script = script.map_err(|error| {
            let file = format!("rehearsals/{name}.toml");
            mistake(text!("labelled", label = file, value = error.in_words()))
        })?;
        lesson.scripts.insert(name.to_owned(), script);
    }
    if let Some(picture) = lesson.diagrams().find(|it| lesson.drawing(it).is_none()) {
        let line =
            lesson.guide.lines().take_while(|it| !it.contains(&format!("({picture})"))).count() + 1;
        return Err(mistake(text!("lesson-picture-missing", line, picture)));
    }
    lesson.proposal().transpose()?;
    lesson.check().map_err(|fault| file.locate(fault))?;

    Ok(lesson)
}

impl Lesson {
    fn check(&self) -> Checked {
        require(
            self.format == FORMAT,
            "format",
            text!("lesson-bad-format"),
            text!("lesson-bad-format-fix"),
        )?;
        given(&self.title, "title")?;
        given(&self.folder, "folder")?;
        inside(&self.folder, "folder")?;
        given(&self.blank, "blank")?;
        require(
            self.template(&self.folder).is_some(),
            "folder",
            text!("template-unknown", name = self.folder),
            text!("lesson-template-fix"),
        )?;
        each("step", &self.steps, |step| self.check_step(step))?;
        self.check_agenda()?;
        each("term", &self.terms, |term| term.spellings().try_for_each(|it| given(it, "word")))?;
        each("question", &self.questions, |question| {
            let right = question.choices.iter().filter(|it| it.right).count();
            require(
                right == 1,
                "choices",
                text!("lesson-right-choices", right),
                text!("lesson-right-choices-fix"),
            )
        })?;
        each("bring", &self.bring, |Bring { step, title, .. }| {
            given(title, "title")?;
            self.has_step(step, "step")
        })
    }

    fn check_step(&self, step @ Step { id, task, expect, .. }: &Step) -> Checked {
        let is_first = self.step(id).is_some_and(|it| std::ptr::eq(it, step));
        require(is_first, "id", text!("lesson-step-twice", id), text!("id-twice-fix"))?;
        given(&step.title, "title")?;
        step.formerly.iter().try_for_each(|it| self.has_step(it, "formerly"))?;
        let named = expect.needs.iter().chain(&expect.avoids);
        for (name, _) in named.clone() {
            require(
                step.advice.contains_key(name),
                "expect",
                text!("lesson-no-advice", name),
                text!("lesson-no-advice-fix"),
            )?;
        }
        for pattern in
            expect.has.iter().chain(&expect.lacks).chain(&expect.says).chain(named.map(|it| it.1))
        {
            let fault = reins_judge::pattern_fault(pattern);
            require(
                fault.is_none(),
                "expect",
                fault.unwrap_or_default(),
                text!("lesson-pattern-fix"),
            )?;
        }
        match task {
            Task::Instruct { instruction, .. } => require(
                self.scripts.get(id).is_some_and(|it| it.instruction.as_ref() == Some(instruction)),
                "task",
                text!("lesson-rehearsal-missing", id),
                text!("lesson-rehearsal-missing-fix"),
            ),
            Task::Write(writing) => self.check_writing(writing),
            Task::Note { prompt, .. } => given(prompt, "prompt"),
            Task::Connect { command, offline, .. } => require(
                !command.is_empty() && !offline.is_empty(),
                "task",
                text!("lesson-empty-command"),
                text!("lesson-empty-command-fix"),
            ),
            _ => Ok(()),
        }
    }

    fn check_writing(&self, writing: &Writing) -> Checked {
        let Writing { part, name, .. } = writing;
        let is_written = !matches!(part, Part::Mcp | Part::Memory);
        require(
            is_written,
            "task",
            text!("lesson-part-not-written"),
            text!("lesson-part-not-written-fix"),
        )?;
        require(
            *part == Part::Rules || !name.is_empty(),
            "task",
            text!("part-unnamed"),
            text!("lesson-part-unnamed-fix"),
        )?;
        inside(name, "task")?;
        files_of(writing).iter().try_for_each(|file| {
            let fix = text!("lesson-path-missing-fix");
            require(self.text_of(file).is_some(), "task", text!("lesson-path-missing", file), fix)
        })
    }
}

/// Its skeleton and its example, for every system.
pub(crate) fn files_of(writing: &Writing) -> Vec<String> {
    let files = |path: &String| match writing.part {
        Part::Hook => HOOK_SCRIPTS.map(|script| format!("{path}/{script}")).into(),
        _ => vec![path.clone()],
    };
    writing.skeleton.iter().chain([&writing.example]).flat_map(files).collect()
}
