//! `reins ledger`.

use reins_model::lab::Risk;
use reins_model::ledger::{Caption, LedgerId, LedgerRow};
use reins_model::{Joint, Result, Text, text};
use reins_workbench::{Workbench, as_markdown, read_proposal, write_whole};

use crate::arguments::ledger::{Capture, Command, Measure};
use crate::consent::{agree, agree_to_show};
use crate::experiments::conduct;
use crate::progress::Progress;
use crate::report::Report;
use crate::words::{json, say, t, words};

pub fn carry_out(command: Command, workbench: &Workbench, progress: &Progress) -> Result<Report> {
    let ledger = workbench.ledger();
    let id = match command {
        Command::List => {
            let rows = ledger.rows()?;
            let lines = if rows.is_empty() {
                vec![t!("cli-ledger-empty")]
            } else {
                rows.iter().map(|it| say(&line(it))).collect()
            };
            return Ok(Report { lines, json: json!({ "entries": rows }) });
        }
        Command::Search { text } => {
            let found = ledger.search_among(&text, |_| true)?;
            let lines = found
                .iter()
                .map(|it| Ok(say(&line(&ledger.row(it.entry)?))))
                .collect::<Result<_>>()?;
            return Ok(Report { lines, json: json!({ "found": found }) });
        }
        Command::Serve { folder, off } => {
            ledger.set_serving(&folder, !off)?;
            let lines =
                vec![if off { t!("cli-ledger-not-served") } else { t!("cli-ledger-served") }];
            return Ok(Report { lines, json: json!({ "served": !off }) });
        }
        Command::Export { output } => {
            write_whole(&output, ledger.export()?)?;
            return Ok(Report {
                lines: vec![t!("cli-wrote", file = output)],
                json: json!({ "file": output.display().to_string() }),
            });
        }
        Command::Show { entry } => LedgerId(entry),
        Command::Capture(Capture { folder, run, question, also, why, level, builds_on }) => {
            let builds_on = builds_on.into_iter().map(LedgerId).collect();
            ledger.capture(
                ledger.run_in(&folder, run)?,
                Caption { question, wordings: also, why, level, builds_on },
            )?
        }
        Command::Propose { entry, file, agent, folder, anyway } => {
            let (id, proposal) = (LedgerId(entry), read_proposal(&file)?);
            for earlier in ledger.precedents(id, proposal.change.text())? {
                let to = text!("cli-ledger-turned-down-before", entry = line(&earlier));
                agree(anyway, &to, "--anyway", progress)?;
            }
            ledger.propose(id, folder.as_deref(), agent, proposal).map(|()| id)?
        }
        Command::Measure(request) => measure(&request, workbench, progress)?,
        Command::Rule { entry, status, reason } => {
            ledger.rule(LedgerId(entry), status, &reason).map(|()| LedgerId(entry))?
        }
    };
    let row = ledger.row(id)?;
    let heading =
        t!("cli-ledger-entry", id = id.0.to_string(), question = row.entry.caption.question);
    let lines = vec![format!("{heading}\n\n{}", as_markdown(&ledger, &row, words()))];
    Ok(Report { lines, json: json!(row) })
}

fn line(row: &LedgerRow) -> Text {
    let gone = row.is_folder_gone.then(|| text!("cli-ledger-folder-gone"));
    let status = Text::list(Joint::Commas, [row.status.label()].into_iter().chain(gone));
    let entry =
        text!("cli-ledger-row", id = row.entry.id.0.to_string(), status, title = row.title());
    let measured = row.latest().and_then(|it| {
        let (verdict, effect) = (it.verdict(), it.effect_in_words()?);
        Some(match it.rehearsal {
            true => text!("cli-ledger-row-rehearsed", entry, verdict, effect),
            false => text!("cli-ledger-row-measured", entry, verdict, effect),
        })
    });
    measured.unwrap_or(entry).then(row.is_due.then(|| text!("cli-ledger-due")))
}

fn measure(
    Measure { entry, rehearse, limit, consent }: &Measure,
    workbench: &Workbench,
    progress: &Progress,
) -> Result<LedgerId> {
    let (ledger, lab, id) = (workbench.ledger(), workbench.lab(), LedgerId(*entry));
    let accepted: Vec<Risk> =
        consent.given_to(&ledger.outlook(id, *rehearse, limit.limits())?, *rehearse, progress)?;
    agree_to_show(consent.with_personal_data, ledger.unsettled_privacy(id, *rehearse)?, progress)?;
    let attempt = ledger
        .unfinished(id, *rehearse)?
        .map_or_else(|| ledger.measure(id, *rehearse, accepted, limit.limits()), Ok)?;
    conduct(attempt, limit, None, &lab, progress).map(|()| id)
}
