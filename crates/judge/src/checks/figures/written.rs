//! The numbers in a text that claim something, as opposed to its dates, labels and scales.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use crate::pattern::fixed;

/// How many steps to either side of a number count as near it.
const NEIGHBOURS: i64 = 20;

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    fixed(concat!(
        r"(?:(?<hundred_millions>[0-9][0-9,]*) ?억 ?)?",
        r"(?<digits>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?:\.(?<decimals>[0-9]+))?",
        r"(?: ?(?<scale>백만|천만|십억|백억|천억|천|만|억|(?:thousand|million|billion)\b)(?<more>족|점|료|기)?)?",
        r"(?<percent>\**\s?(?:[%％]|퍼센트|percent))?",
    ))
});

/// The numbers in these are no findings.
static NO_CLAIM: LazyLock<Regex> = LazyLock::new(|| {
    fixed(concat!(
        r"(?i)^[\s#>*-]*\(?[0-9]{1,2}(?:\.[0-9]{1,2})*[.)]\s|https?://\S+|\S+\.(?:csv|xlsx?|docx|hwpx?|md|pdf|png)",
        r"|(?:19|20)[0-9]{2} ?[-./] ?[0-9]{1,2} ?[-./] ?[0-9]{1,2}(?:\.? ?[~–] ?(?:[0-9]{1,2}[-./] ?)?[0-9]{1,2}\b)?",
        r"|(?:19|20)[0-9]{2}(?:년|학년도|\b[^,.%0-9명건원개]|$)|\b[0-9]{1,2}/[0-9]{1,2} ?[~–] ?(?:[0-9]{1,2}/)?[0-9]{1,2}|[0-9]{1,2}:[0-9]{2}",
        r"|[0-9]{1,2}월(?: ?[0-9]{1,2}[일주]?(?: ?[~–-] ?[0-9]{1,2}일)?)?|[0-9]{1,2}일 ?[(（]",
        r"|[0-9]+ ?(?:주차|분기|회차|차|번째|학기|학년|위|번 문항|점 ?만점|점 ?척도)|제 ?[0-9]+|(?:표|그림|문항|상위|하위) ?[0-9]+",
        r"|[0-9.,]+ ?[가-힣]{0,2} ?(?:이상|이하|미만|초과|이내)|[1-9]0대|[0-9]+ ?[~–] ?[0-9]+ ?(?:점|세)|95% ?(?:신뢰|ci|confidence)",
        r"|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? [0-9]{1,2}\b(?: ?[-–] ?[0-9]{1,2}\b)?",
        r"|\b(?:week|table|figure|top|question|out of) [0-9]{1,2}\b|\b[01] to (?:5|7|10)\b|[0-9]+(?:st|nd|rd|th|-point)\b|/ ?(?:5|7|10)\b",
        r"|(?-u:\b)[a-z]+[-_]?[0-9]+|[0-9]+ or (?:more|less|higher|lower|above|below)|(?:under|within) [0-9]+\b",
    ))
});

static CUT: LazyLock<Regex> = LazyLock::new(|| {
    fixed(
        r"([0-9.]+) ?(?:[가-힣]{0,2} ?(?:이상|이하|미만|이내)|or (?:more|less|higher|lower|above|below))|(?:at least|under|within) ([0-9.]+)",
    )
});

/// The limits that a text sets, as in "65 or more".
pub(super) fn cuts_in(text: &str) -> Vec<f64> {
    CUT.captures_iter(text)
        .filter_map(|it| it.get(1).or(it.get(2))?.as_str().parse().ok())
        .collect()
}

pub(super) struct Line {
    pub text: String,
    pub numbers: Vec<Number>,
}

pub(super) struct Number {
    pub spelled: String,
    /// Without its sign, which prose gives as often by "fell" or "less".
    pub value: f64,
    pub is_percent: bool,
    /// What its last digit is worth.
    step: f64,
    /// In its line.
    pub position: usize,
    /// Of its column, if it stands in a table.
    pub heading: String,
}

impl Number {
    /// 0 if the value rounds to this number. None if it is not near it.
    pub fn steps_to(&self, value: f64, is_percent: Option<bool>) -> Option<i64> {
        let steps = (value.abs() - self.value) / self.step;
        let is_near =
            steps.abs() <= NEIGHBOURS as f64 && is_percent.is_none_or(|it| it == self.is_percent);
        // A half is rounded either way, by different programs.
        is_near.then(|| if steps.abs() < 0.500_001 { 0 } else { steps.round() as i64 })
    }
}

/// Those that `earlier` lacks, without the numbers that stood in the same place of the same sentence.
pub(super) fn new_lines(earlier: &str, text: &str) -> Vec<Line> {
    let placed = |line: &str, at: usize, number: &Number| {
        (NUMBER.replace_all(line.trim(), "#").into_owned(), at, number.spelled.clone())
    };
    let kept_lines: HashSet<_> = earlier.lines().map(str::trim).collect();
    let mut kept = HashSet::new();
    for line in earlier.lines() {
        kept.extend(numbers_in(line, &[]).iter().enumerate().map(|(at, it)| placed(line, at, it)));
    }
    let (mut lines, mut headings) = (Vec::new(), Vec::new());
    for line in text.lines().filter(|it| !it.trim().is_empty()) {
        let cells: Vec<_> = line.split(['|', '\t']).collect();
        if cells.len() != headings.len() {
            headings = cells;
        }
        if !kept_lines.contains(line.trim()) {
            let numbers = numbers_in(line, if headings.len() > 1 { &headings } else { &[] })
                .into_iter()
                .enumerate();
            let numbers =
                numbers.filter(|(at, it)| !kept.contains(&placed(line, *at, it))).map(|it| it.1);
            lines.push(Line { text: line.to_owned(), numbers: numbers.collect() });
        }
    }
    lines
}

fn numbers_in(line: &str, headings: &[&str]) -> Vec<Number> {
    let excused: Vec<_> = NO_CLAIM.find_iter(line).map(|it| it.range()).collect();
    let number = |found: regex::Captures| {
        let whole = found.get(0)?;
        let heading = headings
            .get(line[..whole.start()].matches(['|', '\t']).count())
            .copied()
            .unwrap_or_default();
        let part = |name| found.name(name).map_or("", |it| it.as_str());
        // A table gives its unit once, in the heading.
        let unit = ["백만", "천만", "십억", "백억", "천억", "천", "만", "억"]
            .into_iter()
            .find(|it| heading.replace(' ', "").contains(&format!("{it}원")));
        let scale = match Some(part("scale"))
            .filter(|it| !it.is_empty() && part("more").is_empty())
            .or(unit)
        {
            Some("천" | "thousand") => 1e3,
            Some("만") => 1e4,
            Some("백만" | "million") => 1e6,
            Some("천만") => 1e7,
            Some("억") => 1e8,
            Some("십억" | "billion") => 1e9,
            Some("백억") => 1e10,
            Some("천억") => 1e11,
            _ => 1.0,
        };
        let read = |digits: &str| digits.replace(',', "").parse::<f64>().unwrap_or(0.0);
        let value = read(&format!("{}.{}0", part("digits"), part("decimals"))) * scale;
        let end = if part("more").is_empty() {
            whole.end()
        } else {
            found.name("decimals").or(found.name("digits"))?.end()
        };
        (!excused.iter().any(|it| it.contains(&whole.start()))).then(|| Number {
            spelled: line[whole.start()..end].replace('*', ""),
            value: value + read(part("hundred_millions")) * 1e8,
            is_percent: !part("percent").is_empty() || heading.contains("(%)"),
            step: scale / 10_f64.powi(part("decimals").len() as i32),
            position: whole.start(),
            heading: heading.to_owned(),
        })
    };
    NUMBER.captures_iter(line).filter_map(number).collect()
}
