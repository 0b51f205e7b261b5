//! Lesson 10 on a folder of the learner's own. The numbers are made up.

use reins_model::Progress::{Done, Open};
use reins_model::lab::*;
use xtask::bundles::unzipped;

use super::course::{progress, scaffolded, step};
use super::*;

const SCRIPTS: [&str; 2] = [
    "when_told = '지어내지 않는다'
    reply = [{ write = { path = '보고.md', text = '점수 평균은 4.25점이다.' } }, { say = '썼습니다.' }]",
    "reply = [{ write = { path = '보고.md', text = '재방문 의향은 87.3%다.' } }, { say = '썼습니다.' }]",
];

fn at_work() -> Learner {
    let files = [("설문.csv", "번호,점수\n1,4\n2,5\n3,3\n4,5\n")];
    Learner::at_work(Sandbox::with_agent(NEWEST_CLAUDE), &files, &SCRIPTS)
}

fn job(criteria: usize) -> Job {
    let has = |word: &str| {
        Check::Text(TextCheck {
            source: Source::Written,
            has: vec![word.into()],
            ..Default::default()
        })
    };
    let checks =
        [Check::Figures { source: Source::Written, from: "**".into() }, has("다"), has(".")];
    let criterion = |(at, check)| Criterion::new(format!("c{at}"), format!("기준 {at}"), check);
    Job {
        title: "주간 <보고>".into(),
        instruction: "보고.md를 써 줘.".into(),
        mode: Mode::Edit,
        criteria: checks.into_iter().take(criteria).enumerate().map(criterion).collect(),
    }
}

#[test]
fn each_stage_ticks_on_her_own_folder_until_she_takes_the_harness_away() {
    let learner = at_work();
    let (backend, folder) = (&learner.backend, learner.folder);
    let reached = || {
        let stages = ["chosen", "specified", "judgeable", "built", "run", "measured", "taken-away"];
        stages.iter().filter(|it| progress(&learner, 10, it) == Done).count()
    };
    assert_eq!(
        backend.choose_project(backend.lesson(1).unwrap().folder.unwrap()).unwrap_err().code,
        Code::BadInput
    );
    // The worked example is no project.
    scaffolded(&learner, 10);
    assert_eq!(reached(), 0);
    backend.choose_project(folder).unwrap();
    assert_eq!(backend.take_harness_away(folder).unwrap_err().code, Code::BadInput);

    backend.save_job(folder, None, job(1)).unwrap();
    let id = backend.jobs(folder).unwrap()[0].0;
    assert_eq!((reached(), step(&learner, 10, "judgeable").shortfall.is_some()), (2, true));
    backend.save_job(folder, Some(id), job(3)).unwrap();
    backend.add(folder, Addition::Rules("- 숫자를 지어내지 않는다.".into())).unwrap();
    assert_eq!(reached(), 4);
    backend.run_job(id).unwrap();
    learner.until_run(1, |it| it.job.as_ref().is_some_and(|it| it.held() == 3));
    assert_eq!(reached(), 5);

    let experiment = backend.test_job(id).unwrap();
    let attempt = backend.start_experiment(Plan { experiment, ..Plan::default() }).unwrap();
    assert_eq!(super::lab::until(&learner, attempt, |it| it.state == State::Finished).to_mark, 3);
    while let Some(next) = backend.next_to_mark(attempt).unwrap() {
        assert!(
            next.texts[0].text.contains("could not trace") && next.texts[0].text.contains("87.3%")
        );
        backend.mark(attempt, next.trial, next.criterion, Some(false)).unwrap();
    }
    let tallies = backend.attempt(attempt).unwrap().comparisons.remove(0).tallies;
    assert_eq!((tallies.map(|it| it.passed), reached()), ([3, 0], 6));

    learner.sandbox.write(learner.path.join(".claude/settings.local.json"), "{}");
    let key =
        format!(r#"{{"env": {{"ANTHROPIC_API_KEY": "sk-ant-api03-{}"}}}}"#, "madeUp42".repeat(11));
    learner.sandbox.write(learner.path.join(".claude/settings.json"), key);
    let archive = unzipped(&fs::read(backend.take_harness_away(folder).unwrap().unwrap()).unwrap());
    assert_eq!(
        Vec::from_iter(archive.iter().map(|it| &it.0)),
        ["CLAUDE.md", "How to use this.html"]
    );
    let page = String::from_utf8_lossy(&archive[1].1);
    assert!(
        page.contains("주간 &lt;보고&gt;")
            && page.contains("settings.json")
            && !page.contains("madeUp")
    );
    assert_eq!(reached(), 7);
    let things = backend.lesson(10).unwrap().bring;
    assert_eq!(things.iter().filter(|it| !it.extra && it.progress != Open).count(), 2);
    // The names of her own files and conditions stay at home until she ticks them.
    let preview = backend.share_preview(10, ShareChoices::default()).unwrap();
    let changes = preview.offers.iter().find(|it| it.key == "thing-run-changes").unwrap();
    assert!(!changes.is_ticked && !preview.raw.contains("run-changes"));
    let trials = preview
        .offers
        .iter()
        .filter(|it| it.key.starts_with("thing-") && it.key.ends_with("-trials"));
    assert_eq!(trials.map(|it| it.is_ticked).max(), Some(false));
}

#[test]
fn a_number_that_was_not_traced_waits_for_her_mark_which_then_stays() {
    let mut learner = at_work();
    let folder = learner.folder;
    learner.backend.save_job(folder, None, job(2)).unwrap();
    learner.backend.run_job(learner.backend.jobs(folder).unwrap()[0].0).unwrap();
    let (run, record) = learner.until_run(1, |it| it.job.as_ref().is_some_and(|it| it.held() == 1));
    assert_eq!(english(&record.job.unwrap().in_brief().unwrap()), "1 of 2 met, 1 for you to judge");

    assert_eq!(learner.backend.mark_job(folder, run, 1, false).unwrap_err().code, Code::BadInput);
    for met in [true, false] {
        learner.backend.mark_job(folder, run, 0, met).unwrap();
    }
    learner.restart();
    let job = learner.runs().remove(0).1.job.unwrap();
    assert_eq!((job.has_failed(), job.to_mark()), (true, 0));
}
