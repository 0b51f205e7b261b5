//! Tokens and money.

use leptos::prelude::*;
use reins_model::{Billing, RunRecord, Tokens, Usage, wording};

fn figure(record: &RunRecord) -> impl IntoView + use<> {
    let unknown = if record.tokens.is_some() { "Price unknown" } else { "Cost unknown" };
    let basis = match (record.cost_usd, record.rehearsal, record.billing) {
        (None, ..) => "",
        (_, true, _) => "at API rates; made up, not spent",
        (_, _, Some(Billing::ApiKey)) => "at API rates; billed to your key",
        (_, _, Some(Billing::Plan)) => "at API rates; from your plan's allowance",
        (_, _, None) => "at API rates",
    };
    view! { <p><b>{record.cost_usd.map_or(unknown.to_owned(), wording::dollars)}</b>" "<span class="soft small">{basis}</span></p> }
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
    let legend = |(kind, (label, count)): (usize, (&'static str, u64))| {
        view! {
            <div class="row">
                <i class=format!("swatch kind-{kind}")></i>
                <span class="soft">{label}</span>
                <span class="end">{wording::thousands(count)}</span>
            </div>
        }
    };
    view! {
        <div class="part stack cost">
            {figure(record)}
            {record.tokens.map(|tokens| view! {
                <p class="soft small">{wording::thousands(tokens.total())}" tokens"</p>
                {bar(counts(tokens))}
                <div class="legend">{tokens.labelled().into_iter().enumerate().map(legend).collect_view()}</div>
            })}
        </div>
    }
}

pub fn cost_in_full(record: &RunRecord) -> impl IntoView + use<> {
    let source = match (&record.priced_as_of, record.cost_usd, record.tokens) {
        (Some(date), ..) => {
            format!("The agent gives no cost, so this is from the price table ({date}).")
        }
        (_, Some(_), _) => "This is the agent's own estimate.".to_owned(),
        (_, _, Some(_)) => {
            "You can add a model's price in prices.toml, in the data folder.".to_owned()
        }
        _ => "The logs hold no count of tokens.".to_owned(),
    };
    let billing =
        (record.cost_usd.is_some() && !record.rehearsal).then(|| Billing::meaning(record.billing));
    let spender = |usage: &Usage| {
        view! {
            <tr>
                <td>{record.actor(usage.subagent).to_owned()}</td>
                <td>{usage.model_label().to_owned()}</td>
                <td class="number">{wording::thousands(usage.tokens.total())}</td>
                <td class="number">{usage.cost_usd.map_or("Unknown".to_owned(), wording::dollars)}</td>
            </tr>
        }
    };
    view! {
        <h2>"What it cost"</h2>
        {figure(record)}
        <p class="soft small">{source}" "{billing}</p>
        {record.tokens.filter(|tokens| tokens.total() > 0).map(|tokens| view! {
            {by_kind(tokens, record.cost_by_kind)}
            <table class="small">
                <thead><tr><th>"Who"</th><th>"Model"</th><th class="number">"Tokens"</th><th class="number">"Cost"</th></tr></thead>
                <tbody>{record.usage.iter().map(spender).collect_view()}</tbody>
            </table>
        })}
        {(record.context.len() > 1).then(|| context(&record.context))}
    }
}

fn by_kind(tokens: Tokens, money: Option<[f64; 4]>) -> impl IntoView {
    let share = |parts: [f64; 4], kind: usize| {
        format!("{:.1}%", 100.0 * parts[kind] / parts.iter().sum::<f64>())
    };
    let line = |(kind, (label, count)): (usize, (&'static str, u64))| {
        view! {
            <tr>
                <td><i class=format!("swatch kind-{kind}")></i>" "{label}</td>
                <td class="number">{wording::thousands(count)}</td>
                <td class="number">{share(counts(tokens), kind)}</td>
                <td class="number">{money.map_or("Unknown".to_owned(), |money| share(money, kind))}</td>
            </tr>
        }
    };
    view! {
        <div class="shares small">
            <span class="soft">"Tokens"</span>{bar(counts(tokens))}
            {money.map(|money| view! { <span class="soft">"Money"</span>{bar(money)} })}
        </div>
        <table class="small">
            <thead><tr><th>"Kind"</th>{["Tokens", "Of the tokens", "Of the money"].map(|it| view! { <th class="number">{it}</th> })}</tr></thead>
            <tbody>{tokens.labelled().into_iter().enumerate().map(line).collect_view()}</tbody>
        </table>
    }
}

fn context(sizes: &[u64]) -> impl IntoView + use<> {
    let most = sizes.iter().copied().max().unwrap_or(1) as f64;
    let column = |(turn, size): (usize, &u64)| {
        let title = format!("Turn {}: {} tokens", turn + 1, wording::thousands(*size));
        view! { <div class="kind-3" title=title style=format!("height: {}%", 100.0 * *size as f64 / most)></div> }
    };
    let [first, last] =
        [sizes.first(), sizes.last()].map(|size| wording::thousands(size.copied().unwrap_or(0)));
    view! {
        <h2>"The context, turn by turn"</h2>
        <div class="columns">{sizes.iter().enumerate().step_by(sizes.len().div_ceil(100)).map(column).collect_view()}</div>
        <p class="soft small">"At each turn the model reads all of it again: "{first}" tokens at first, and "{last}" at the end."</p>
    }
}
