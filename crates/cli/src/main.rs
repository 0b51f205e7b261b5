//! `reins`: the use cases of Reins without a window, and what an agent's hooks run.

mod arguments;
mod consent;
mod course;
mod diff;
mod doctor;
mod experiments;
mod instruments;
mod ledger;
mod meetings;
mod own_work;
mod progress;
mod report;
mod results;
mod words;

use std::io::{self, Read, Write};
use std::process::ExitCode;

use reins_model::{
    AgentKind, Code, Concern, Joint, Problem, Question, RelativePath, RestoreReply, Result,
    SnapshotId, Text, io_reason, text,
};
use reins_workbench::{OneShot, Setup, Workbench};

use crate::arguments::{Arguments, Command, Serve, TakeBack};
use crate::consent::agree_to_show;
use crate::progress::Progress;
use crate::report::{Report, complain};
use crate::words::say;

fn main() -> ExitCode {
    let Arguments { json, command } = Arguments::of_this_process();
    match command {
        Command::Hook { remind: true, .. } => return remind(),
        Command::Hook { gate, .. } => return hook(gate),
        Command::Guard { agent } => return guard(agent),
        Command::StatusLine => return status_line(),
        Command::Serve(server) => return serve(&server),
        Command::Watchdog { file, logs } => {
            let ended = reins_workbench::keep_watch(&file, &logs);
            return ended.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
        }
        _ => {}
    }
    let progress = Progress::new(!json);
    let report = Setup::of_this_process().and_then(|setup| {
        let workbench = Workbench::new(Setup { progress: progress.reporter(), ..setup });
        match command {
            Command::Doctor { try_out: true, agent } => {
                doctor::try_out(agent, &workbench, &progress)
            }
            _ => Ok((carry_out(command, &workbench, &progress)?, ExitCode::SUCCESS)),
        }
    });
    progress.finish();
    match report {
        Ok((report, ending)) => {
            let text = if json { report.json.to_string() } else { report.for_people() };
            // A reader that has stopped reading, such as `head`, is no failure of ours.
            let _ = writeln!(io::stdout(), "{text}");
            ending
        }
        Err(Problem { cause, way_out, .. }) => {
            complain(&say(&Text::list(Joint::Lines, [cause, way_out])));
            ExitCode::FAILURE
        }
    }
}

fn carry_out(command: Command, workbench: &Workbench, progress: &Progress) -> Result<Report> {
    Ok(match command {
        Command::Doctor { .. } => doctor::checkup(&workbench.doctor()?),
        Command::New { lesson, home, agent, materials } => report::scaffolded(
            &workbench.lessons().scaffold(lesson, &home, agent, materials.as_ref())?,
        ),
        Command::Save { folder } => {
            workbench.folders().save(&folder).map(|(id, left)| report::saved(&id, &left))?
        }
        Command::History { folder } => report::history(&workbench.folders().history(&folder)?),
        Command::Changes { folder, since } => {
            report::changes(&workbench.folders().changes_since(&folder, &SnapshotId(since))?)
        }
        Command::Diff { folder, path, since } => {
            diff::report(&workbench.folders().diff_since(&folder, &path, &SnapshotId(since))?)
        }
        Command::Restore { folder, id, shared_memory } => {
            let is_agreed = |it: &Question| shared_memory || it.concern != Concern::SharedMemory;
            restored(
                workbench
                    .folders()
                    .restore(&folder, &SnapshotId(id), &|asked| Some(paths(asked, is_agreed)))?,
            )?
        }
        Command::Undo(how) => {
            restored(workbench.folders().undo(&how.folder, &|asked| answer(&how, asked))?)?
        }
        Command::Redo(how) => {
            restored(workbench.folders().redo(&how.folder, &|asked| answer(&how, asked))?)?
        }
        Command::Moved { from, to } => report::moved(&workbench.folders().follow_move(&from, &to)?),
        Command::Run { folder, agent, mode, prompt, lesson, rehearse, with_personal_data } => {
            if rehearse.is_none() {
                let unsettled = workbench.instruments(agent).unsettled_privacy_at(&folder)?;
                agree_to_show(with_personal_data, unsettled, progress)?;
            }
            progress.wait_for(agent.label());
            let request = OneShot { folder, agent, mode, instruction: prompt, lesson, rehearse };
            report::run(&workbench.run_once(request, reins_workbench::asked_to_quit())?, true)
        }
        Command::Read { logs } => report::run(&workbench.runs().read_logs(&logs)?, false),
        Command::Experiment(command) => {
            experiments::carry_out(command, &workbench.lab(), progress)?
        }
        Command::Stats { tally, against, k } => results::stats(tally, against, k)?,
        Command::Share(request) => meetings::share(request, &workbench.meetings())?,
        Command::Compare { files, html, csv } => {
            meetings::compare(&files, html.as_deref(), csv.as_deref(), &workbench.meetings())?
        }
        Command::Inspect { folder, agent } => {
            instruments::loadout(&workbench.instruments(agent).loadout(&folder)?)
        }
        Command::Explain { folder, command, shell } => own_work::effects(
            &workbench
                .instruments(AgentKind::default())
                .explain_command(&folder, &command, shell)?,
        ),
        Command::Private { folder } => {
            own_work::privacy(&workbench.instruments(AgentKind::default()).private_in(&folder)?)
        }
        Command::TryHook(request) => instruments::try_hook(request, workbench)?,
        Command::Quotes { before, after, source } => {
            instruments::quotes(&reins_workbench::check_quotes(&before, &after, &source)?)
        }
        Command::Scan { file, visible } => {
            instruments::scan(&reins_workbench::scan(&file, visible.as_deref())?)
        }
        Command::Ledger(command) => ledger::carry_out(command, workbench, progress)?,
        Command::Course(command) => course::carry_out(command, workbench, progress)?,
        Command::Hook { .. }
        | Command::Guard { .. }
        | Command::StatusLine
        | Command::Serve(_)
        | Command::Watchdog { .. } => {
            unreachable!("these need no workbench")
        }
    })
}

fn paths(questions: &[Question], is_agreed: impl Fn(&Question) -> bool) -> Vec<RelativePath> {
    questions.iter().filter(|it| is_agreed(it)).map(|it| it.path.clone()).collect()
}

fn answer(how: &TakeBack, questions: &[Question]) -> Option<Vec<RelativePath>> {
    (how.all || how.keep_later).then(|| paths(questions, |_| how.all))
}

fn restored(reply: RestoreReply) -> Result<Report> {
    match reply {
        RestoreReply::Done(restored) => Ok(report::restored(&restored)),
        RestoreReply::Questions(questions) => {
            let lines = questions.iter().map(|it| text!("cli-indented", line = it.in_words()));
            let cause = [text!("cli-nothing-taken-back")].into_iter().chain(lines);
            let cause = Text::list(Joint::Lines, cause);
            Err(Problem::new(Code::Busy, cause, text!("cli-nothing-taken-back-way-out")))
        }
    }
}

fn serve(server: &Serve) -> ExitCode {
    let tools = match *server {
        Serve::Papers => reins_servers::paper_tools(),
        Serve::Stats { blank, swapped } => reins_servers::stats_tools(blank, swapped),
    };
    reins_servers::serve(tools)
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn remind() -> ExitCode {
    let payload = io::read_to_string(io::stdin()).unwrap_or_default();
    print!(
        "{}",
        reins_workbench::ask_for_reminder(&std::env::vars_os().collect(), payload.as_bytes())
    );
    ExitCode::SUCCESS
}

fn status_line() -> ExitCode {
    let payload = io::read_to_string(io::stdin()).unwrap_or_default();
    let line =
        reins_workbench::relay_status_line(&std::env::vars_os().collect(), payload.as_bytes());
    let _ = io::stdout().write_all(&line.unwrap_or_default());
    ExitCode::SUCCESS
}

/// The exit code by which a hook stops what it was asked about.
const BLOCK: u8 = 2;

fn guard(agent: AgentKind) -> ExitCode {
    let payload = io::read_to_string(io::stdin()).unwrap_or_default();
    let verdict = reins_workbench::guard(agent, &payload, &std::env::vars_os().collect());
    verdict
        .inspect_err(|reason| complain(reason))
        .map_or(ExitCode::from(BLOCK), |()| ExitCode::SUCCESS)
}

/// Silent, because an agent passes what a hook prints on to the model.
fn hook(gate: bool) -> ExitCode {
    let mut payload = Vec::new();
    let verdict = (io::stdin().read_to_end(&mut payload).map_err(|error| io_reason(&error)))
        .and_then(|_| reins_workbench::report_hook(&std::env::vars_os().collect(), &payload));
    match verdict {
        Err(reason) if gate => {
            complain(&say(&reason));
            ExitCode::from(BLOCK)
        }
        _ => ExitCode::SUCCESS,
    }
}
