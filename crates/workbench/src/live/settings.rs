//! Answers the window's commands for the overview and the settings.

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;

use reins_model::api::SettingsApi;
use reins_model::*;
use reins_records::{AGENT_SETTING, Records};
use reins_words::Words;

use super::WindowBackend;
use super::agents::{Found, REHEARSAL_SETTING};
use crate::host::locked;
use crate::runs::check_model;

const PRACTICE_HOME_SETTING: &str = "practice_home";

impl WindowBackend {
    pub(super) fn practice_home(&self) -> Result<PathBuf> {
        let usual = || self.host.environment.home().unwrap_or_default().join("agent-practice");
        Ok(self.host.records()?.setting(PRACTICE_HOME_SETTING)?.unwrap_or_else(usual))
    }
}

impl SettingsApi for WindowBackend {
    fn overview(&self) -> Result<Overview> {
        let (records, checkup) = (self.host.records()?, self.checkup_so_far());
        let known = checkup.clone().unwrap_or_default();
        let agent = self.agent(&known)?;
        let lessons = self.host.present_lessons()?;
        let lessons = lessons
            .iter()
            .map(|lesson| self.workbench.lessons().lesson_summary(lesson, &known, agent));
        let install = |kind| (kind, reins_agent::install_command(kind).to_owned());
        Ok(Overview {
            lessons: lessons.collect::<Result<_>>()?,
            is_advanced: self.workbench.lessons().is_advanced()?,
            own_folders: records
                .folders()?
                .iter()
                .filter(|it| it.lesson.is_none())
                .map(Folder::from)
                .collect(),
            checkup,
            install_commands: AgentKind::ALL.map(install).into(),
            errand: *locked(&self.errand),
            self_check: self.host.last_self_check(agent),
            is_checking: self.is_checking.load(Relaxed),
            new_version: known.agent(agent).and_then(|it| self.version_if_new(it)),
            agent,
            choices: AgentKind::ALL.map(|agent| (agent, self.host.choices(agent))).into(),
            rehearsal: self.is_rehearsing(&known)?,
            materials: self.host.materials(),
            all_materials: self.host.course_as_written().all_materials(),
            practice_home: self.practice_home()?.display().to_string(),
            data_folder: self.host.data_folder().display().to_string(),
            week: self.workbench.runs().spending_this_week()?,
            payment: self
                .workbench
                .runs()
                .payment(self.host.last_examined(agent).as_ref().or(known.agent(agent)))?,
            languages: reins_words::languages(),
        })
    }

    fn messages(&self) -> Result<Messages> {
        let language = self.host.language();
        Words::messages(&language).ok_or_else(|| Problem::unexpected(language))
    }

    fn set_language(&self, language: String) -> Result<()> {
        // Once she has begun, another language must not move her to another pool.
        let has_begun = |it: &Records| {
            Ok::<_, Problem>(
                it.folders()?.iter().any(|it| it.lesson.is_some()) || !it.attempted()?.is_empty(),
            )
        };
        if self.host.records().and_then(has_begun).unwrap_or(false) {
            self.host.choose_materials(&self.host.materials())?;
        }
        self.host.choose_language(&language)
    }

    fn manual_page(&self, name: String) -> Result<ManualPage> {
        Ok(crate::manual::page(&self.host.language(), &name))
    }

    fn set_materials(&self, materials: Materials) -> Result<()> {
        self.host.choose_materials(&materials)
    }

    fn look_for_agents(&self) -> Result<()> {
        self.look_again().map(drop)
    }

    fn check_self(&self) -> Result<()> {
        if self.is_checking.swap(true, Relaxed) {
            return Ok(());
        }
        // The agent may have updated itself since it was found.
        let checked = self.look_again().and_then(|Found { environment, checkup }| {
            self.workbench.check_self_in(self.agent(&checkup)?, &environment)
        });
        self.is_checking.store(false, Relaxed);
        checked.map(drop)
    }

    fn set_rehearsal(&self, on: bool) -> Result<()> {
        let checkup = self.found()?.checkup;
        let agent = self.agent(&checkup)?;
        if !on && !checkup.can_run_for_real(agent) {
            let cause = text!("real-run-needs-sign-in", agent = agent.label());
            return Err(Problem::new(Code::NotSignedIn, cause, text!("see-lesson-0")));
        }
        self.host.records()?.set(REHEARSAL_SETTING, &on)?;
        self.stop_unfitting_work()
    }

    fn set_agent(&self, agent: AgentKind) -> Result<()> {
        self.host.records()?.set(AGENT_SETTING, &agent)?;
        self.stop_unfitting_work()
    }

    fn set_agent_choices(&self, agent: AgentKind, choices: AgentChoices) -> Result<()> {
        let model = choices.model.trim().to_owned();
        check_model(&model)?;
        let path = (!choices.path.trim().is_empty())
            .then(|| self.typed_path(&choices.path))
            .transpose()?;
        let path = path.map(|path| path.display().to_string()).unwrap_or_default();
        // A conversation keeps the key that it started with, and would belie the label.
        if choices.without_key != self.host.choices(agent).without_key {
            self.stop_conversations(|it| it.agent == agent && !it.rehearsal);
        }
        self.host.records()?.set(agent.name(), &AgentChoices { path, model, ..choices })?;
        self.look_for_agents()
    }

    fn set_practice_home(&self, path: String) -> Result<()> {
        self.host.records()?.set(PRACTICE_HOME_SETTING, &self.typed_path(&path)?)
    }

    fn diagnostics(&self) -> Result<String> {
        self.workbench.report_for_helpers(&self.found()?.checkup)
    }

    fn save_diagnostics(&self, report: String) -> Result<Option<String>> {
        self.save_as("reins-report.txt", report)
    }
}
