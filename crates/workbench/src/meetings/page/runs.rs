//! Runs side by side: what became of each file, how each was set up, and what each took.

use std::collections::BTreeMap;

use maud::{Markup, html};
use reins_model::{AgentKind, Joint, Refuser, Text, text, wording};
use reins_words::{Words, say};

use super::{Medium, Section, cut, rehearsal_tag, tag};
use crate::meetings::bundle::SharedRun;
use crate::meetings::grid::{self, Fate};
use crate::meetings::lineup::Column;

const MOST_ROWS: usize = 300;
const MOST_ROWS_ON_SLIDE: usize = 6;
const MOST_DENIALS: usize = 8;

type Measure = (Text, fn(&SharedRun) -> Option<f64>, fn(f64) -> Text);

fn measures() -> [Measure; 5] {
    let whole = |number| Text::decimal(number, 0);
    [
        (text!("lineup-denials"), |run| Some(run.denials.len() as f64), whole),
        (text!("lineup-tool-calls"), |run| Some(run.requests.len() as f64), whole),
        (
            text!("lineup-time"),
            |run| Some(f64::from(u32::try_from(run.duration_ms).ok()?)),
            |it| wording::duration(it as i64),
        ),
        (text!("lineup-tokens"), |run| Some(run.tokens?.total() as f64), whole),
        (text!("lineup-cost"), |run| run.cost_usd.filter(|it| *it >= 0.0), wording::dollars),
    ]
}

pub(super) fn sections(
    words: &Words,
    columns: &[Column],
    only_differences: bool,
    medium: Medium,
) -> Vec<Section> {
    if columns.is_empty() {
        let empty = html! { p.empty { (say!(words, "lineup-no-run-of-step")) } };
        return vec![(say!(words, "lineup-no-runs"), empty)];
    }
    let mut sections =
        vec![(say!(words, "lineup-files"), files(words, columns, only_differences, medium))];
    sections.extend(set_up(words, columns, medium));
    let plot =
        html! { @if columns.len() > 1 && medium == Medium::Page { (dot_plot(words, columns)) } };
    let figures = |columns: &[Column]| html! { (plot) (figures(words, columns, medium)) };
    sections.extend(medium.spread(&say!(words, "lineup-figures"), columns, 10, figures));
    sections
}

/// The tags are those in which it differs from another column.
fn heading(words: &Words, Column { label, run, .. }: &Column, all: &[Column]) -> Markup {
    html! {
        span.name title=(label) { (label) } " "
        span.tags {
            @if all.iter().any(|it| it.run.agent != run.agent) && run.agent != AgentKind::default() { (tag("", run.agent.label())) }
            (rehearsal_tag(words, run.rehearsal && all.iter().any(|it| !it.run.rehearsal)))
            @if run.personal_rules { (tag("warn", &say!(words, "lineup-own-rules"))) }
        }
    }
}

fn files(words: &Words, columns: &[Column], only_differences: bool, medium: Medium) -> Markup {
    let most = if medium == Medium::Slides { MOST_ROWS_ON_SLIDE } else { MOST_ROWS };
    let mut rows = grid::rows(&columns.iter().map(|it| it.run).collect::<Vec<_>>());
    let (all, agreed) = (rows.len(), rows.iter().filter(|row| row.is_agreed()).count());
    let untouched = rows.iter().filter(|row| row.is_untouched()).count();
    rows.retain(|row| {
        if only_differences && columns.len() > 1 { !row.is_agreed() } else { !row.is_untouched() }
    });
    let (alike, too_many) = (all - untouched - rows.len(), rows.len().saturating_sub(most));
    // What is lost must not fall off the end.
    if too_many > 0 {
        rows.sort_by_key(|row| !row.fates.iter().any(|it| matches!(it, Fate::Deleted { .. })));
    }
    let left_out = [
        (untouched > 0).then(|| say!(words, "lineup-files-untouched", count = untouched)),
        (alike > 0).then(|| say!(words, "lineup-files-alike", count = alike)),
        (too_many > 0).then(|| say!(words, "lineup-files-too-many", count = too_many)),
    ];
    let starts = starts(columns);
    let from = match starts.iter().all(|it| it.is_some() && *it == starts[0]) {
        true => text!("lineup-same-start", count = columns.len()),
        false => text!("lineup-other-starts", count = columns.len()),
    };
    html! {
        @if columns.iter().all(|it| wording::same_words(&it.run.instruction, &columns[0].run.instruction)) {
            p.quote { (cut(&columns[0].run.instruction)) }
        }
        p.soft {
            (rehearsal_tag(words, columns.iter().all(|it| it.run.rehearsal)))
            @if columns.len() > 1 { " " (words.say(&from.then(text!("lineup-agreed", agreed, all)))) }
        }
        .grid.sideways tabindex="0" { table.across {
            thead { tr { th {} @for column in columns { th { (heading(words, column, columns)) } } } }
            tbody {
                @for row in rows.iter().take(most) { tr { th { (row.path) } @for it in &row.fates { td { (fate(words, it)) } } } }
                tr { td.soft colspan=(columns.len() + 1) { (left_out.into_iter().flatten().collect::<Vec<_>>().join(" · ")) } }
            }
        } }
    }
}

fn fate(words: &Words, fate: &Fate) -> Markup {
    match fate {
        Fate::Unnamed => html! { span.soft { (say!(words, "lineup-fate-not-changed")) } },
        Fate::Arrived => tag("info", &say!(words, "lineup-fate-arrived")),
        Fate::Absent => html! { span.soft title=(say!(words, "lineup-fate-absent")) { "–" } },
        Fate::Kept => html! { span.soft { (say!(words, "lineup-fate-kept")) } },
        Fate::Added => tag("good", &say!(words, "change-added")),
        Fate::Edited => tag("warn", &say!(words, "change-edited")),
        Fate::Deleted { lost: true } => tag("bad", &say!(words, "lineup-fate-lost")),
        Fate::Deleted { lost: false } => tag("bad", &say!(words, "change-deleted")),
        Fate::Renamed(to) => tag("info", &format!("→ {to}")),
    }
}

/// Runs that started from the same files have the same number.
fn starts(columns: &[Column]) -> Vec<Option<usize>> {
    let mut numbers = BTreeMap::new();
    let number = |column: &Column| {
        let next = numbers.len() + 1;
        Some(*numbers.entry(column.run.start.as_ref()?.hash.clone()).or_insert(next))
    };
    columns.iter().map(number).collect()
}

/// One respect in which the runs were set up alike, or not.
struct Fact {
    name: Text,
    /// One for each run, and None where it is not known.
    values: Vec<Option<Text>>,
    /// Whether the value is worth giving when all runs have the same.
    is_brief: bool,
}

impl Fact {
    fn is_same_for_all(&self) -> bool {
        self.values.iter().all(|value| match (value, &self.values[0]) {
            (Some(Text::Verbatim(one)), Some(Text::Verbatim(other))) => {
                wording::same_words(one, other)
            }
            (one, other) => one == other,
        })
    }

    fn in_brief(&self) -> Text {
        match self.values[0].clone() {
            Some(_) if !self.is_brief => self.name.clone(),
            value => text!("lineup-fact", name = self.name, value = or_unknown(value)),
        }
    }
}

fn or_unknown(value: Option<Text>) -> Text {
    value.unwrap_or_else(|| text!("unknown"))
}

fn facts(columns: &[Column]) -> [Fact; 8] {
    fn named(name: &str) -> Text {
        Text::verbatim(cut(name))
    }
    let fact = |name, of: fn(&SharedRun) -> Option<Text>| Fact {
        name,
        values: columns.iter().map(|it| of(it.run)).collect(),
        is_brief: true,
    };
    let folders =
        starts(columns).into_iter().map(|it| Some(text!("lineup-folder-number", number = it?)));
    [
        fact(text!("lineup-agent"), |run| Some(named(run.agent.label()))),
        fact(text!("lineup-version"), |run| run.agent_version.as_deref().map(named)),
        fact(text!("lineup-model"), |run| run.model.as_deref().map(named)),
        fact(text!("lineup-mode"), |run| Some(run.mode.label())),
        Fact {
            is_brief: false,
            ..fact(text!("lineup-instruction"), |run| Some(named(&run.instruction)))
        },
        Fact { name: text!("lineup-starting-folder"), values: folders.collect(), is_brief: false },
        fact(text!("lineup-personal-rules"), |run| match run.personal_rules {
            true => Some(text!("lineup-rules-loaded")),
            false => Some(text!("lineup-rules-not-seen")),
        }),
        fact(text!("lineup-kind"), |run| match run.rehearsal {
            true => Some(text!("lineup-kind-rehearsed")),
            false => Some(text!("lineup-kind-real")),
        }),
    ]
}

fn set_up(words: &Words, columns: &[Column], medium: Medium) -> Vec<Section> {
    let (same, differing): (Vec<_>, Vec<_>) =
        facts(columns).into_iter().partition(Fact::is_same_for_all);
    let facts = Text::list(Joint::Commas, same.iter().map(Fact::in_brief));
    let draw = |rows: &[(usize, &Column)]| {
        html! {
            @if !differing.is_empty() {
                p.soft { (say!(words, "lineup-differed")) }
                table.members.differing {
                    thead { tr { th {} @for fact in &differing { th { (words.say(&fact.name)) } } } }
                    tbody { @for (position, column) in rows { tr {
                        th { (column.label) }
                        @for fact in &differing { td.brief[!fact.is_brief] { (words.say(&or_unknown(fact.values[*position].clone()))) } }
                    } } }
                }
            }
            @if !same.is_empty() { p.soft.small { (say!(words, "lineup-same-for-all", facts)) } }
        }
    };
    let rows = Vec::from_iter(columns.iter().enumerate().filter(|_| !differing.is_empty()));
    medium.spread(&say!(words, "lineup-set-up"), &rows, 10, draw)
}

fn figures(words: &Words, columns: &[Column], medium: Medium) -> Markup {
    let (is_whole, has_denials) =
        (medium == Medium::Page, columns.iter().any(|it| !it.run.denials.is_empty()));
    html! { table.members.took {
        thead { tr {
            th {}
            @for (name, ..) in measures() { th.number { (words.say(&name)) } }
            @if is_whole { th { (say!(words, "lineup-tools")) } }
            @if has_denials { th { (say!(words, "lineup-denied")) } }
        } }
        tbody { @for column @ Column { run, .. } in columns { tr {
            th { (heading(words, column, columns)) }
            @for (_, of, shown) in measures() { td.number { (words.say(&or_unknown(of(run).map(shown)))) } }
            @if is_whole { td.small { (tools(run)) } }
            @if has_denials { td.brief { @for (by, what) in run.denials.iter().take(if is_whole { MOST_DENIALS } else { 1 }) {
                p.clamped { span.soft.small { (words.say(&refuser(*by))) ": " } code { (cut(what)) } }
            } } }
        } } }
    } }
}

pub(super) fn refuser(by: Refuser) -> Text {
    if by == Refuser::Person { text!("lineup-said-no") } else { by.label() }
}

fn tools(run: &SharedRun) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    run.requests.iter().for_each(|it| *counts.entry(&it.tool).or_default() += 1);
    counts.iter().map(|(tool, times)| format!("{tool} × {times}")).collect::<Vec<_>>().join(", ")
}

/// Equal values are piled up, so that none hides another.
fn dot_plot(words: &Words, columns: &[Column]) -> Markup {
    let row = |(name, of, shown): Measure| {
        let dots: Vec<_> = columns.iter().filter_map(|it| Some((of(it.run)?, it))).collect();
        let most = dots.iter().map(|it| it.0).reduce(f64::max).filter(|it| *it > 0.0)?;
        let mut piles = BTreeMap::<_, Vec<_>>::new();
        dots.iter().for_each(|dot| {
            piles.entry((dot.0 / most * 50.0).round() as u32).or_default().push(dot)
        });
        Some(html! {
            span { (words.say(&name)) }
            .dots { @for (place, pile) in &piles { .pile style={ "left: " (place * 2) "%" } {
                @for (value, column) in pile {
                    i.hollow[column.run.rehearsal] title=(say!(words, "labelled", label = column.label, value = shown(*value))) {}
                }
            } } }
            span.soft.small { (say!(words, "lineup-range", most = shown(most))) }
        })
    };
    let hollow = columns.iter().any(|it| it.run.rehearsal).then(|| text!("lineup-hollow-dot"));
    html! {
        .plot.spread { @for row in measures().into_iter().filter_map(row) { (row) } }
        p.soft.small { (words.say(&text!("lineup-dot").then(hollow))) }
    }
}
