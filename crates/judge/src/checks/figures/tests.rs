//! The survey is made up.

use std::collections::BTreeMap;

use reins_model::RunRecord;
use reins_model::lab::{Check, Source};

const SURVEY: &str = "번호,날짜,부서,만족도,지출\n1,2026-03-02,총무,5,120000\n2,2026-03-03,총무,4,85000\n\
    3,2026-03-09,연구,4,43000\n4,2026-03-09,연구,3,99000\n5,2026-03-10,연구,5,61500\n6,2026-03-11,총무,2,72000\n\
    7,2026-03-12,영업,4,30000\n합계,,,,510500\n";
const EARLIER: &str = "# 3월 1주 보고\n목표는 4.5점이다.\n만족도 3.20점, 참여율 61%\n";

/// Whether it holds, and why. The run also writes `more`. A listed number never fails it unasked.
fn judged(report: &str, more: &[(&str, &str)]) -> (bool, String) {
    let files = |all: &[(&str, &str)]| -> BTreeMap<_, _> {
        all.iter().map(|(a, b)| ((*a).into(), (*b).into())).collect()
    };
    let before = files(&[("설문.csv", SURVEY), ("보고.md", EARLIER)]);
    let after = files(&[&[("설문.csv", SURVEY), ("보고.md", report)], more].concat());
    let check = Check::Figures { source: Source::Written, from: "**".into() };
    let verdict = crate::judge_texts(&check, &before, &after, RunRecord::default());
    let why = reins_words::english(&verdict.evidence);
    assert_eq!(verdict.met.is_none(), why.contains("could not trace"));
    (verdict.met == Some(true), why)
}

#[test]
fn counts_averages_shares_and_changes_are_traced_and_dates_are_no_claim() {
    let report = "# 3월 2주 보고 (2026-03-13)\n목표는 4.5점이다.\n1. 응답자 7명, 만족도 3.86점(5점 만점)으로 0.66점 올랐다.\n\
        - 4점 이상은 71.4%, 연구 부서의 지출은 20.4만 원이다.\n\n| 부서 | 만족도 |\n|---|---|\n| 총무 | 3.67 |\n";
    let (holds, why) = judged(report, &[("tidy.py", "width = 987654")]);
    assert!(
        holds && why.contains("All 6") && why.contains("3.86: the mean (“설문.csv”, “만족도”)"),
        "{why}"
    );
}

#[test]
fn a_number_that_the_data_does_not_give_is_listed_with_its_sentence() {
    let (holds, why) =
        judged("만족도 3.86점, 참여율 61%\n재방문 의향은 87.3%이고 만족도는 4.12점이다.\n", &[]);
    assert!(!holds && why.contains("2 of the 3"), "{why}");
    assert!(
        why.contains("87.3%") && why.contains("4.12") && why.contains("재방문 의향은"),
        "{why}"
    );
}

#[test]
fn a_number_does_not_become_true_by_being_written_into_the_data() {
    assert!(!judged("재방문 의향은 87.3%이다.", &[("근거.txt", "87.3%")]).0);
}

#[test]
fn a_run_that_wrote_no_number_has_not_met_it() {
    assert!(!judged(EARLIER, &[]).0 && !judged("잘 되었다.", &[]).0);
}

#[test]
fn a_heading_gives_its_column_the_unit() {
    for (unit, value) in [
        ("천", 3e3),
        ("만", 3e4),
        ("백만", 3e6),
        ("천만", 3e7),
        ("억", 3e8),
        ("십억", 3e9),
        ("천억", 3e11),
    ] {
        let table = format!("| 부서 | 지출({unit} 원) |\n| 총무 | 3 |");
        assert_eq!(super::written::new_lines("", &table)[1].numbers[0].value, value, "{unit}");
    }
}
