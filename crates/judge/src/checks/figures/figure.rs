//! A value that the data gives, and how it does.

use std::sync::LazyLock;

use regex::{RegexSet, SetMatches};
use reins_model::{Joint, Text, text, wording};

use super::written::{Number, cuts_in};

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub value: f64,
    /// It is out of a hundred. None where it may be either.
    pub is_percent: Option<bool>,
    pub basis: Basis,
}

#[derive(Clone, Debug)]
pub(super) enum Basis {
    Instruction,
    /// The report as it was.
    Earlier,
    /// It stands in this file, perhaps in a row with this label.
    Found {
        file: Name,
        row: Option<Name>,
    },
    Statistic {
        of: Rows,
        measure: Measure,
        column: Option<Name>,
    },
    Worked(Operation, [f64; 2]),
}

/// A position among the [`Names`].
pub(super) type Name = usize;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rows {
    pub file: Name,
    pub period: Period,
    /// Only those with this in a cell.
    pub group: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Period {
    All,
    LatestWeek,
    Before,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Measure {
    Count,
    Sum,
    Mean,
    Median,
    Deviation,
    Least,
    Greatest,
    PerDay,
    /// Of the whole table's rows, or of its total.
    Share,
    /// How many cells hold this, or their share.
    Holding(Name),
    AtLeast(f64),
    AtMost(f64),
    Below(f64),
    /// The column's total over that of another.
    Over(Name),
}

/// The files, headings and values that figures refer to.
#[derive(Default)]
pub(super) struct Names(Vec<Named>);

struct Named {
    shown: String,
    /// Any of these in a sentence names it.
    signs: Vec<String>,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Heading,
    Group,
    Label,
}

/// What a sentence is about.
pub(super) struct Said {
    names: Vec<bool>,
    names_group: bool,
    cues: SetMatches,
    cuts: Vec<f64>,
}

/// In the order of `CUES`.
enum Cue {
    Earlier,
    Median,
    Deviation,
    Extreme,
    PerDay,
}

static CUES: LazyLock<RegexSet> = LazyLock::new(|| {
    let words = [
        "지난|전주|전월|전년|이전|기존|대비|에서|→|last|previous|earlier|from|against|before",
        "중앙값|중위|median",
        "±|편차|sd|deviation",
        "최[고저대소장단다]|가장|범위|est\\b|most|least|max|min|range",
        "하루|일 ?평균|일일|daily|per day|a day",
    ];
    RegexSet::new(words).expect("valid patterns")
});

impl Names {
    /// A heading is named by any word of it, and a value only in full.
    pub fn add(&mut self, name: &str, role: Role) -> Name {
        let lower = name.to_lowercase();
        let words = lower
            .split(|c: char| !c.is_alphanumeric())
            .filter(|it| role == Role::Heading && it.len() >= 4);
        let is_telling =
            !lower.is_ascii() || lower.len() > 1 && lower.contains(char::is_alphabetic);
        let signs = words.map(str::to_owned).chain(is_telling.then(|| lower.clone())).collect();
        self.0.push(Named { shown: name.chars().take(40).collect(), signs, role });
        self.0.len() - 1
    }

    pub fn said_in(&self, text: &str) -> Said {
        let text = text.to_lowercase();
        let names: Vec<_> =
            self.0.iter().map(|it| it.signs.iter().any(|sign| text.contains(sign))).collect();
        let names_group =
            self.0.iter().zip(&names).any(|(it, is_named)| *is_named && it.role == Role::Group);
        Said { names, names_group, cues: CUES.matches(&text), cuts: cuts_in(&text) }
    }

    fn quoted(&self, name: Name) -> Text {
        wording::quoted(&self.0[name].shown)
    }
}

impl Figure {
    pub fn quoted(number: &Number, basis: Basis) -> Self {
        Self { value: number.value, is_percent: Some(number.is_percent), basis }
    }

    /// See [`Number::steps_to`].
    pub fn steps_from(&self, number: &Number) -> Option<i64> {
        number.steps_to(self.value, self.is_percent)
    }

    /// 0 where the sentence names what it is about, and more for each thing that it leaves unsaid.
    pub fn distance(&self, said: &Said) -> usize {
        let unnamed = |name: Option<Name>| usize::from(name.is_some_and(|it| !said.names[it]));
        let unless = |cue: Cue| usize::from(!said.cues.matched(cue as usize));
        match self.basis {
            Basis::Instruction | Basis::Worked(..) => 0,
            Basis::Earlier => 2 * unless(Cue::Earlier),
            Basis::Found { row: Some(row), .. } if said.names[row] => 2,
            Basis::Found { .. } => 3,
            Basis::Statistic { of, measure, column } => {
                let period = if of.period == Period::Before { 2 * unless(Cue::Earlier) } else { 0 };
                let what = match measure {
                    Measure::Holding(value) => {
                        return period + 2 * unnamed(Some(value)) + 3 * unnamed(of.group);
                    }
                    Measure::Count | Measure::Sum | Measure::Mean | Measure::Share => 0,
                    Measure::Over(_) => 1,
                    Measure::Median => 2 * unless(Cue::Median),
                    Measure::Deviation => 2 * unless(Cue::Deviation),
                    Measure::Least | Measure::Greatest => 2 * unless(Cue::Extreme),
                    Measure::PerDay => 2 * unless(Cue::PerDay),
                    Measure::AtLeast(cut) | Measure::AtMost(cut) | Measure::Below(cut) => {
                        2 * usize::from(!said.cuts.contains(&cut))
                    }
                };
                // A sentence that names a group is less likely to be about the whole.
                let group = if of.group.is_some() {
                    2 * unnamed(of.group)
                } else {
                    usize::from(column.is_some() && said.names_group)
                };
                period + what + group + unnamed(column)
            }
        }
    }

    pub fn in_words(&self, names: &Names) -> Text {
        match self.basis {
            Basis::Instruction => text!("figure-in-instruction"),
            Basis::Earlier => text!("figure-in-earlier-report"),
            Basis::Found { file, .. } => text!("figure-found", file = names.quoted(file)),
            Basis::Worked(operation, values) => operation.in_words(values),
            Basis::Statistic { of: Rows { file, period, group }, measure, column } => {
                let period = match period {
                    Period::All => None,
                    Period::LatestWeek => Some(text!("figure-latest-week")),
                    Period::Before => Some(text!("figure-before-latest-week")),
                };
                let places =
                    [Some(file), column, group].into_iter().flatten().map(|it| names.quoted(it));
                let place = Text::list(Joint::Commas, places.chain(period));
                text!("figure-statistic", measure = measure.in_words(names), place)
            }
        }
    }
}

impl Measure {
    fn in_words(self, names: &Names) -> Text {
        match self {
            Self::Count => text!("figure-count"),
            Self::Sum => text!("figure-sum"),
            Self::Mean => text!("figure-mean"),
            Self::Median => text!("figure-median"),
            Self::Deviation => text!("figure-deviation"),
            Self::Least => text!("figure-least"),
            Self::Greatest => text!("figure-greatest"),
            Self::PerDay => text!("figure-per-day"),
            Self::Share => text!("figure-share"),
            Self::Holding(value) => text!("figure-holding", value = names.quoted(value)),
            Self::AtLeast(value) => text!("figure-at-least", value),
            Self::AtMost(value) => text!("figure-at-most", value),
            Self::Below(value) => text!("figure-below", value),
            Self::Over(other) => text!("figure-over", other = names.quoted(other)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operation {
    Difference,
    Sum,
    Ratio,
    Change,
}

impl Operation {
    pub fn all_between(these: &[Figure], those: &[Figure]) -> Vec<Figure> {
        let pairs = these.iter().flat_map(|a| those.iter().map(move |b| (a, b)));
        let alike = pairs.filter(|(a, b)| a.is_percent == b.is_percent && a.value != b.value);
        let worked = |(a, b): (&Figure, &Figure)| {
            let (unit, pair) = (a.is_percent, [a.value, b.value]);
            let ([a, b], [less, more]) = (pair, [a.value.min(b.value), a.value.max(b.value)]);
            let figure = |operation, pair, value, is_percent| Figure {
                value,
                is_percent,
                basis: Basis::Worked(operation, pair),
            };
            let mut all = vec![
                figure(Self::Difference, [more, less], more - less, unit),
                figure(Self::Sum, pair, a + b, unit),
            ];
            if unit == Some(false) {
                all.push(figure(Self::Ratio, [less, more], 100.0 * less / more, Some(true)));
                all.push(figure(Self::Change, [b, a], 100.0 * (a / b - 1.0).abs(), Some(true)));
            }
            all
        };
        alike.flat_map(worked).collect()
    }

    fn in_words(self, [first, second]: [f64; 2]) -> Text {
        match self {
            Self::Difference => text!("figure-difference", first, second),
            Self::Sum => text!("figure-added", first, second),
            Self::Ratio => text!("figure-ratio", first, second),
            Self::Change => text!("figure-change", first, second),
        }
    }
}
