//! Beside the terminal: what the waiting call would do, and what each answer means. Nothing here answers it.

use leptos::prelude::*;
use reins_model::{Choice, Diff, Effect, EffectKind, ExplainedCall, Prompt};

use crate::dialogs::diff_body;
use crate::widgets::tag;
use crate::words::say;

/// The gravest come first, and the rest wait behind a click.
const MOST_EFFECTS: usize = 6;

pub fn prompt_card(Prompt { calls, choices }: Prompt) -> impl IntoView {
    view! {
        <div class="prompt card stack" role="region" aria-label=t!("prompt-title")>
            <h2>{t!("prompt-title")}</h2>
            {(calls.len() > 1).then(|| view! { <p class="notice">{t!("prompt-one-of-these")}</p> })}
            {calls.into_iter().map(call).collect_view()}
            <h3>{t!("prompt-choices")}</h3>
            <div>{choices.into_iter().map(choice).collect_view()}</div>
            <p class="soft small">{t!("prompt-answer-yourself")}</p>
        </div>
    }
}

fn call(ExplainedCall { request, mut effects, diffs }: ExplainedCall) -> impl IntoView {
    let more = effects.split_off(effects.len().min(MOST_EFFECTS));
    let diff = |(path, diff): (String, Diff)| {
        view! {
            <div class="diff" tabindex="0"><b class="small">{path}</b>{diff_body(diff)}</div>
        }
    };
    view! {
        <pre class="quote" tabindex="0">{request}</pre>
        <div>
            {effects.is_empty().then(|| view! { <p class="soft">{t!("effect-none-seen")}</p> })}
            {effects.into_iter().map(effect).collect_view()}
            {(!more.is_empty()).then(|| view! {
                <details><summary>{t!("prompt-more-effects", count = more.len())}</summary>{more.into_iter().map(effect).collect_view()}</details>
            })}
        </div>
        {diffs.into_iter().map(diff).collect_view()}
    }
}

fn effect(effect: Effect) -> AnyView {
    let tone = match effect.kind {
        EffectKind::Deletes => "bad",
        EffectKind::Reads => "",
        _ if effect.undo_covers => "info",
        _ => "warn",
    };
    view! {
        <div class="line effect">
            {tag(tone, say(&effect.kind.label()))}
            <p class="grow">{say(&effect.what)}" "<span class="soft small">{effect.undo_in_words().map(|it| say(&it))}</span></p>
        </div>
    }
    .into_any()
}

fn choice(Choice { number, shown, is_marked, answer }: Choice) -> impl IntoView {
    view! {
        <div class="line small">
            <b>{number}</b>
            <div class="grow">
                <p class="row"><span class="one-line soft" lang="en" title=shown.clone()>{shown.clone()}</span>{is_marked.then(|| tag("warn", t!("prompt-enter-chooses")))}</p>
                <p>{say(&answer.meaning())}</p>
            </div>
        </div>
    }
}
