//! What real runs have used, and logs that were made outside Reins.

use leptos::prelude::*;
use leptos::task::spawn_local;
use reins_model::api::{DeleteImport, ExportSpending, GetSpending, ImportLogs};
use reins_model::{Billing, Import, Spending as Sum, SpendingView, wording};

use crate::app::{App, Screen, app, fetch, overview};
use crate::dialogs::{Dialog, confirm};
use crate::widgets::{Header, when, when_loaded};

/// With no paths, the learner is asked for them.
pub fn import_logs(app: App, paths: Vec<String>) {
    spawn_local(async move {
        if app.attempt(ImportLogs { paths }).await.is_some() {
            app.screen.set(Screen::Spending);
        }
    });
}

#[component]
pub fn Spending() -> impl IntoView {
    let (app, overview, exported) = (app(), overview(), RwSignal::new(None));
    let export = move |_| {
        spawn_local(async move {
            drop(exported.try_set(app.attempt(ExportSpending {}).await.flatten()))
        })
    };
    let billing = move || {
        overview.with(|it| {
            Billing::meaning(it.checkup.as_ref().and_then(|all| all.agent(it.agent)?.billing))
        })
    };
    let page = move |SpendingView { by_day, by_lesson, by_model, imports }| {
        view! {
            {match by_day.is_empty() {
                true => view! { <p class="empty">"No real runs yet. A rehearsal costs nothing, and never counts here."</p> }.into_any(),
                false => view! {
                    <div class="row">
                        <p class="grow soft">"These are estimates at API rates. "{billing}</p>
                        <button on:click=export>"Export as CSV…"</button>
                    </div>
                    {move || exported.get().map(|path| view! { <p class="notice info">"Saved as "{path}</p> })}
                    {sums("By day", by_day)}{sums("By lesson", by_lesson)}{sums("By model", by_model)}
                }
                .into_any(),
            }}
            <div class="card stack">
                <div class="row">
                    <h2 class="grow">"Logs from outside Reins"</h2>
                    <button on:click=move |_| import_logs(app, Vec::new())>"Choose logs…"</button>
                </div>
                <p class="soft">"Drop the logs of one run or conversation onto this window to read them. They are not added to your spending."</p>
                <div>{imports.into_iter().map(|import| import_line(app, import)).collect_view()}</div>
            </div>
        }
    };
    view! {
        <Header title="Spending" />
        <div class="page">
            <div class="stack">{when_loaded(fetch(|| GetSpending {}), move |view| move || page(view.get()))}</div>
        </div>
    }
}

fn sums(title: &'static str, lines: Vec<(String, Sum)>) -> impl IntoView {
    let most = lines.iter().map(|(_, sum)| sum.usd).fold(f64::MIN_POSITIVE, f64::max);
    let line = |(name, sum): (String, Sum)| {
        let cost = match sum.runs_of_unknown_cost {
            0 => wording::dollars(sum.usd),
            all if all == sum.runs => "Price unknown".to_owned(),
            some => format!("{}, and {some} unknown", wording::dollars(sum.usd)),
        };
        view! {
            <tr>
                <td style="width: 26%">{name}</td>
                <td style="width: 28%"><div class="bar kind-2" style=format!("width: {}%", 100.0 * sum.usd / most)></div></td>
                <td class="number">{sum.runs}</td>
                <td class="number">{wording::thousands(sum.tokens)}</td>
                <td class="number" style="width: 20%">{cost}</td>
            </tr>
        }
    };
    view! {
        <div class="card">
            <table class="sums">
                <thead>
                    <tr><th colspan="2"><h2>{title}</h2></th>{["Runs", "Tokens", "Cost"].map(|it| view! { <th class="number">{it}</th> })}</tr>
                </thead>
                <tbody>{lines.into_iter().map(line).collect_view()}</tbody>
            </table>
        </div>
    }
}

fn import_line(app: App, Import { id, at_ms, name, record, answer_html }: Import) -> impl IntoView {
    let cost = record.cost_usd.map_or("Cost unknown".to_owned(), wording::dollars);
    let about = format!("{} · {} · {cost}", when(at_ms), record.agent.label());
    let dialog = Dialog::Run { title: name.clone(), record: Box::new(record), answer_html };
    let remove = move |_| {
        confirm(
            app,
            "Remove these logs from Reins?",
            "Your own files stay.",
            [("Remove", DeleteImport { id })],
        )
    };
    view! {
        <div class="line import">
            <code class="grow">{name}</code>
            <span class="soft nowrap">{about}</span>
            <button on:click=move |_| app.dialog.set(Some(dialog.clone()))>"Open"</button>
            <button on:click=remove>"Remove…"</button>
        </div>
    }
}
