//! Tokens and money.

use leptos::prelude::*;
use reins_model::{Billing, RunRecord, Text, Tokens, Usage, text, wording};

use crate::payment::allowance_bars;
use crate::words::say;

fn amount(record: &RunRecord) -> Text {
    match (record.cost_usd, record.tokens) {
        (Some(usd), _) => wording::dollars(usd),
        (None, Some(_)) => text!("cost-price-unknown"),
        (None, None) => text!("cost-unknown"),
    }
}

fn figure(record: &RunRecord) -> impl IntoView + use<> {
    let basis = match (record.cost_usd, record.rehearsal, record.billing) {
        (None, ..) => String::new(),
        (_, true, _) => t!("cost-basis-rehearsal"),
        (_, _, Some(Billing::ApiKey)) => t!("cost-basis-key"),
        (_, _, Some(Billing::Plan)) => t!("cost-basis-plan"),
        (_, _, Some(Billing::ExtraUsage)) => t!("cost-basis-extra-usage"),
        (_, _, None) => t!("cost-basis"),
    };
    // What a subscriber pays with comes first, and dollars that nobody pays stand back.
    let allowance = (!record.allowance.is_empty()).then(|| {
        view! { <div class="small"><p class="soft">{t!("allowance-after-run")}</p>{allowance_bars(&record.allowance, false)}</div> }
    });
    let tone = if record.billing == Some(Billing::Plan) { "soft small" } else { "" };
    view! { {allowance}<p class=tone><b>{say(&amount(record))}</b>" "<span class="soft small">{basis}</span></p> }
}

fn bar(parts: [f64; 4]) -> impl IntoView {
    let sum: f64 = parts.iter().sum();
    let part = move |(kind, size): (usize, f64)| {
        (size > 0.0).then(|| view! { <div class=format!("kind-{kind}") style=format!("flex: {}", 100.0 * size / sum)></div> })
    };
    view! { <div class="bar">{parts.into_iter().enumerate().map(part).collect_view()}</div> }
}

fn counts(tokens: Tokens) -> [f64; 4] {
    tokens.labelled().map(|(_, count)| count as f64)
}

pub fn cost_summary(record: &RunRecord) -> impl IntoView + use<> {
    let legend = |(kind, (label, count)): (usize, (Text, u64))| {
        view! {
            <div class="row">
                <i class=format!("swatch kind-{kind}")></i>
                <span class="soft">{say(&label)}</span>
                <span class="end">{t!("number", number = count)}</span>
            </div>
        }
    };
    view! {
        <div class="part stack cost">
            {figure(record)}
            {record.tokens.map(|tokens| view! {
                <p class="soft small">{t!("count-tokens", count = tokens.total())}</p>
                {bar(counts(tokens))}
                <div class="legend">{tokens.labelled().into_iter().enumerate().map(legend).collect_view()}</div>
            })}
        </div>
    }
}

pub fn cost_in_full(record: &RunRecord) -> impl IntoView + use<> {
    let source = match (&record.priced_as_of, record.cost_usd, record.tokens) {
        (Some(date), ..) => text!("cost-from-table", date),
        (_, Some(_), _) => text!("cost-from-agent"),
        (_, _, Some(_)) => text!("cost-add-price"),
        _ => text!("cost-no-tokens"),
    };
    let billing =
        (record.cost_usd.is_some() && !record.rehearsal).then(|| Billing::meaning(record.billing));
    let spender = |usage: &Usage| {
        view! {
            <tr>
                <td>{record.actor(usage.subagent).to_owned()}</td>
                <td>{say(&usage.model_label())}</td>
                <td class="number">{t!("number", number = usage.tokens.total())}</td>
                <td class="number">{say(&usage.cost_usd.map_or(text!("cost-cell-unknown"), wording::dollars))}</td>
            </tr>
        }
    };
    view! {
        <h2>{t!("cost-title")}</h2>
        {figure(record)}
        <p class="soft small">{say(&source.then(billing))}</p>
        {record.tokens.filter(|tokens| tokens.total() > 0).map(|tokens| view! {
            {by_kind(tokens, record.cost_by_kind)}
            <table class="small">
                <thead><tr><th>{t!("cost-who")}</th><th>{t!("cost-model")}</th><th class="number">{t!("cost-tokens")}</th><th class="number">{t!("cost-cost")}</th></tr></thead>
                <tbody>{record.usage.iter().map(spender).collect_view()}</tbody>
            </table>
        })}
        {(record.context.len() > 1).then(|| context(&record.context))}
    }
}

fn by_kind(tokens: Tokens, money: Option<[f64; 4]>) -> impl IntoView {
    let share = |parts: [f64; 4], kind: usize| {
        let whole = parts.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        t!("percent", percent = Text::decimal(100.0 * parts[kind] / whole, 1))
    };
    let line = |(kind, (label, count)): (usize, (Text, u64))| {
        view! {
            <tr>
                <td><i class=format!("swatch kind-{kind}")></i>" "{say(&label)}</td>
                <td class="number">{t!("number", number = count)}</td>
                <td class="number">{share(counts(tokens), kind)}</td>
                <td class="number">{money.map_or(t!("cost-cell-unknown"), |money| share(money, kind))}</td>
            </tr>
        }
    };
    view! {
        <div class="shares small">
            <span class="soft">{t!("cost-tokens")}</span>{bar(counts(tokens))}
            {money.map(|money| view! { <span class="soft">{t!("cost-money")}</span>{bar(money)} })}
        </div>
        <table class="small">
            <thead><tr><th>{t!("cost-kind")}</th>{[t!("cost-tokens"), t!("cost-share-of-tokens"), t!("cost-share-of-money")].map(|it| view! { <th class="number">{it}</th> })}</tr></thead>
            <tbody>{tokens.labelled().into_iter().enumerate().map(line).collect_view()}</tbody>
        </table>
    }
}

fn context(sizes: &[u64]) -> impl IntoView + use<> {
    let most = sizes.iter().copied().max().unwrap_or(1) as f64;
    let column = |(turn, size): (usize, &u64)| {
        let title = t!("cost-turn", turn = turn + 1, tokens = size);
        view! { <div class="kind-3" title=title style=format!("height: {}%", 100.0 * *size as f64 / most)></div> }
    };
    let [first, last] = [sizes.first(), sizes.last()].map(|size| size.copied().unwrap_or(0));
    view! {
        <h2>{t!("cost-context")}</h2>
        <div class="columns">{sizes.iter().enumerate().step_by(sizes.len().div_ceil(100)).map(column).collect_view()}</div>
        <p class="soft small">{t!("cost-context-grows", first, last)}</p>
    }
}
