//! What the user agrees to before anything runs: by a flag, or by an answer at the terminal.

use std::io::{self, IsTerminal};

use reins_model::lab::{Outlook, Risk};
use reins_model::{Problem, Result, Text, bad_input, text};

use crate::arguments::Consent;
use crate::progress::Progress;
use crate::words::{say, t};

impl Consent {
    /// Says what the trials would take, and returns the risks that were accepted.
    pub fn given_to(
        &self,
        outlook: &Outlook,
        is_rehearsal: bool,
        progress: &Progress,
    ) -> Result<Vec<Risk>> {
        progress.say(&described(outlook));
        for (risk, explanation) in &outlook.risks {
            let (is_given, flag) = match risk {
                Risk::NoSandbox => (self.without_sandbox, "--without-sandbox"),
                Risk::PersonalRules => (self.with_personal_rules, "--with-personal-rules"),
            };
            agree(is_given, explanation, flag, progress)?;
        }
        agree(self.yes || is_rehearsal, &text!("cli-real-model"), "--yes", progress)?;
        Ok(outlook.risks.iter().map(|(risk, _)| *risk).collect())
    }
}

fn described(outlook: &Outlook) -> String {
    let conditions = outlook.conditions.iter().map(|it| match (&it.unavailable, it.trials) {
        (Some(why), _) => text!("cli-outlook-unavailable", title = it.title, why),
        (_, 0) => text!("cli-outlook-left-out", title = it.title),
        (_, trials) => text!("cli-outlook-trials", title = it.title, trials),
    });
    let lines = [outlook.in_words().then(outlook.basis.clone())]
        .into_iter()
        .chain(conditions.map(|line| text!("cli-indented", line)))
        .chain(outlook.materials.as_ref().map(|materials| text!("cli-materials", materials)))
        .chain([outlook.reach.clone()])
        .chain(
            outlook.payment.as_ref().map(|it| it.way_in_words().then(outlook.reserve_in_words())),
        )
        .chain(outlook.allowance_warning())
        .chain(outlook.programs.iter().map(|program| text!("cli-outlook-program", program)))
        .chain(outlook.usual_budget.map(|budget| text!("cli-outlook-usual-budget", budget)))
        .chain(outlook.budget_warning.clone());
    lines.map(|line| say(&line) + "\n").collect()
}

pub fn yes_or_no(typed: &str) -> Option<bool> {
    let typed = typed.trim().to_lowercase();
    let ways = [(t!("cli-ways-to-agree"), true), (t!("cli-ways-to-decline"), false)];
    ways.into_iter().find_map(|(ways, meaning)| {
        ways.split_whitespace().any(|it| it == typed).then_some(meaning)
    })
}

/// Asks, if there is somebody to ask.
pub fn agree(is_given: bool, to: &Text, flag: &str, progress: &Progress) -> Result<()> {
    let mut answer = String::new();
    if !is_given && io::stdin().is_terminal() {
        progress.say(&say(&to.clone().then(text!("cli-go-ahead"))));
        io::stdin().read_line(&mut answer).map_err(Problem::unexpected)?;
    }
    match is_given || yes_or_no(&answer) == Some(true) {
        true => Ok(()),
        false => Err(bad_input(
            text!("cli-not-agreed").then(to.clone()),
            text!("cli-not-agreed-way-out", flag),
        )),
    }
}

pub fn agree_to_show(is_given: bool, unsettled: Option<Text>, progress: &Progress) -> Result<()> {
    unsettled.map_or(Ok(()), |files| {
        let shown = files.then(text!("cli-private-would-be-seen"));
        agree(is_given, &shown, "--with-personal-data", progress)
    })
}
