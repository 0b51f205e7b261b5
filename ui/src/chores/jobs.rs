//! A folder's saved jobs, and how one of them came out.

use leptos::prelude::*;
use reins_model::api::{GetJobs, MarkJob, RunJob, TestJob};
use reins_model::lab::{Check, Criterion, Verdict};
use reins_model::{EntryId, FolderId, Job, JobId, JobRun, Mode};

use super::job_form;
use crate::app::{App, app, fetch};
use crate::lab::{show_experiment, verdict_tag};
use crate::terminal;
use crate::widgets::{on_click, tag};
use crate::words::say;

/// `hindrance` is why no instruction can go in now.
#[component]
pub fn Jobs(folder: FolderId, hindrance: Signal<Option<String>>) -> impl IntoView {
    let (app, jobs, is_starting) = (app(), fetch(move || GetJobs { folder }), RwSignal::new(false));
    let line = move |(id, job): (JobId, Job)| {
        let run = move |_| {
            app.act_while(is_starting, RunJob { id }, move |()| terminal::focus(folder.into()))
        };
        let test = move |_| test(app, id);
        let title = job.title.clone();
        let change = move |_| {
            let job = job.clone();
            app.open(move || job_form::dialog(folder, Some(id), job.clone()))
        };
        view! {
            <div class="job card row">
                <div class="grow">
                    <b>{title}</b>
                    <div class="row wrap links">
                        <button class="bare link" on:click=change>{t!("job-change")}</button>
                        <button class="bare link" on:click=test>{t!("job-test")}</button>
                    </div>
                </div>
                <button class="go" title=hindrance disabled=move || is_starting.get() || hindrance.read().is_some() on:click=run>{t!("job-run")}</button>
            </div>
        }
    };
    let new = move |_| {
        app.open(move || job_form::dialog(folder, None, job_form::usual(String::new(), Mode::Ask)))
    };
    view! {
        <div class="jobs stack">
            <div class="row"><h2 class="day grow">{t!("job-heading")}</h2><button class="bare link" on:click=new>{t!("job-new")}</button></div>
            {move || jobs.get().and_then(Result::ok).into_iter().flatten().map(line).collect_view()}
        </div>
    }
}

pub fn test(app: App, id: JobId) {
    app.act_then(TestJob { id }, move |experiment| show_experiment(app, experiment))
}

/// On a run's card. What did not hold shows why at once.
pub fn verdicts(folder: FolderId, run: EntryId, job: JobRun) -> impl IntoView {
    let summary = job.in_brief().map(|it| say(&it));
    let line = |(position, (criterion, Verdict { met, evidence })): (
        usize,
        (&Criterion, &Verdict),
    )| {
        let answer = |label: String, answer| {
            view! {
                <button class="chip" aria-pressed=(*met == Some(answer)).to_string() on:click=on_click(MarkJob { folder, run, position, met: answer })>{label}</button>
            }
        };
        let question = job.question(position);
        let is_plain_mark = question.is_some() && matches!(criterion.check, Check::Mark(_));
        let sign = match met.is_none() && question.is_some() {
            true => tag("warn", t!("job-yours-to-mark")).into_any(),
            false => verdict_tag(*met).into_any(),
        };
        let is_open = *met != Some(true) || question.is_some();
        view! {
            <details class="evidence" open=is_open>
                <summary>{sign}" "{criterion.title.clone()}</summary>
                {(!is_plain_mark).then(|| view! { <p>{say(evidence)}</p> })}
                {question.map(|it| view! { <div class="row wrap small"><span>{say(&it)}</span>{answer(t!("yes"), true)}{answer(t!("no"), false)}</div> })}
            </details>
        }
    };
    view! {
        <div class="verdicts part stack">
            <p><b>{job.title.clone()}</b>" "<span class="soft small">{summary}</span></p>
            {job.criteria.iter().zip(&job.verdicts).enumerate().map(line).collect_view()}
        </div>
    }
}
