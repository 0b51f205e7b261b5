//! Gathering for a meeting: the group folder, typed entries, assignments and the samples.

use std::time::SystemTime;

use reins_model::lab::{Check, Criterion, Plan, State};
use reins_workbench::Workbench;
use xtask::bundles::{manifest, packed};

use super::*;

fn query() -> MeetingQuery {
    MeetingQuery { lesson: 1, ..MeetingQuery::default() }
}

fn labels(view: &MeetingView) -> String {
    view.members.iter().map(|it| it.label.as_str()).collect::<Vec<_>>().join(", ")
}

#[track_caller]
fn until(learner: &Learner, holds: impl Fn(&MeetingView) -> bool) -> MeetingView {
    learner.until("the meeting", || Some(learner.backend.meeting(query()).unwrap()).filter(&holds))
}

fn bundle(id: &str, name: &str, made_ms: u32) -> Vec<u8> {
    let mut manifest = manifest(id, name, 1);
    manifest["made_ms"] = made_ms.into();
    packed(&manifest)
}

#[test]
fn the_group_folder_is_watched_with_patience_and_only_a_newer_bundle_replaces_one() {
    let mut learner = Learner::new(Sandbox::without_agent());
    let first = bundle("a", "Ara", 1);
    let group = learner.sandbox.write("home/모임/a.reins", &first[..100]).with_file_name("");
    learner.backend.set_group_folder(Some("~/모임".into())).unwrap();
    let waiting = until(&learner, |it| !it.troubles.is_empty());
    assert_eq!(cause(&waiting.troubles[0]), "a.reins is still arriving.");
    fs::write(group.join("a.reins"), first).unwrap();
    until(&learner, |it| labels(it) == "Me, Ara" && it.troubles.is_empty());

    fs::write(group.join("a (conflicted copy).reins"), bundle("a", "Ara, later", 3)).unwrap();
    fs::write(group.join("b.reins"), bundle("a", "Ara, in between", 2)).unwrap();
    fs::write(group.join("c.reins"), packed(&serde_json::json!({ "format": 9 }))).unwrap();
    until(&learner, |it| it.troubles.iter().any(|it| cause(it).contains("newer Reins")));
    until(&learner, |it| labels(it) == "Me, Ara, later");

    let choices = ShareChoices { name: "나/..".into(), ..ShareChoices::default() };
    let digest = learner.backend.share_preview(1, choices.clone()).unwrap().digest;
    learner.backend.save_note(1, "chatbot".into(), "Not in the preview.".into()).unwrap();
    let share =
        |digest| learner.backend.share(1, choices.clone(), digest, Destination::GroupFolder);
    assert_eq!(share(digest).unwrap_err().code, Code::Busy);
    let renamed = ShareChoices { name: "Earlier".into(), ..choices.clone() };
    let digest = learner.backend.share_preview(1, renamed.clone()).unwrap().digest;
    let earlier =
        learner.backend.share(1, renamed, digest, Destination::GroupFolder).unwrap().unwrap();
    let place = share(learner.backend.share_preview(1, choices.clone()).unwrap().digest).unwrap();
    assert_eq!(Path::new(&place.unwrap()).with_file_name(""), group);
    assert!(!Path::new(&earlier).exists());

    learner.backend.remove_member(1, "a".into()).unwrap();
    learner.restart();
    fs::write(group.join("z.reins"), bundle("z", "Zed", 1)).unwrap();
    assert_eq!(labels(&until(&learner, |it| labels(it).contains("Zed"))), "나/.., Zed");
}

#[test]
fn a_member_without_reins_is_typed_in_and_exported_with_the_notes() {
    let learner = Learner::new(Sandbox::without_agent());
    let (backend, things) =
        (&learner.backend, |text: &str| [("chatbot-note".into(), text.into())].into());
    backend.type_in(1, None, "Bo".into(), things("A tpyo")).unwrap();
    let id = backend.meeting(query()).unwrap().members[1].id.clone();
    backend.type_in(1, Some(id), "Bo".into(), things("7 of 20")).unwrap();
    backend.save_meeting_notes(1, "Next: 규칙".into()).unwrap();
    assert_eq!(labels(&backend.meeting(query()).unwrap()), "Me, Bo");
    let html = fs::read_to_string(backend.export_meeting(query(), Export::Html).unwrap().unwrap())
        .unwrap();
    assert!(
        ["7 of 20", "Typed in", "Next: 규칙"].iter().all(|it| html.contains(it))
            && !html.contains("tpyo")
    );
}

#[test]
fn an_assignment_runs_nothing_when_opened_and_then_fixes_the_model_and_the_criteria() {
    let (leader, member) =
        (Learner::new(Sandbox::without_agent()), Learner::rehearsing(NEWEST_CLAUDE));
    let assignment = Assignment {
        lesson: 1,
        experiment: "clean-up".into(),
        model: "haiku".into(),
        conditions: vec!["ban".into()],
        shares: vec![MemberShare { member: "민지".into(), trials: 2 }],
        criteria: vec![Criterion::new("none", "No list", Check::Absent("contents.md".into()))],
        ..Assignment::default()
    };
    let file = leader.backend.assign(assignment, Destination::File).unwrap().unwrap();
    let text = fs::read_to_string(&file).unwrap();
    for (old, new, expected) in [
        ("format = 1", "format = 2", "newer Reins"),
        ("\"clean-up\"", "\"/tmp/e.toml\"", "no experiment"),
        ("\"haiku\"", "\"--help\"", "not the name of a model"),
        ("trials = 2", "trials = 0", "cannot run 0"),
        ("trials = 2", "trails = 2", "Line 11"),
        (
            "absent = \"contents.md\"",
            "script = { file = 'a.sh', text = 'echo pass' }",
            "script of its own",
        ),
    ] {
        let bad = member.sandbox.write("bad.assignment.toml", text.replace(old, new));
        let refused = member.backend.add_results(vec![bad.display().to_string()]).unwrap().refused;
        assert!(cause(&refused[0]).contains(expected), "{refused:?}\n{text}");
    }

    let as_notepad_saves_it = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let file = member.sandbox.write("lesson1.assignment (1).toml", as_notepad_saves_it);
    assert_eq!(
        member.backend.add_results(vec![file.display().to_string()]).unwrap().lesson,
        Some(1)
    );
    assert_eq!(member.backend.attempts("clean-up".into()).unwrap(), []);
    let assignment = member.backend.meeting(query()).unwrap().assignments.remove(0).0;
    let plan = Plan { rehearsal: true, ..assignment.plan(&assignment.shares[0]) };
    let id = member.backend.start_experiment(plan).unwrap();
    let attempt = member.until("the end", || {
        member.backend.attempt(id).ok().filter(|it| it.state == State::Finished)
    });
    let [ban] = &attempt.conditions[..] else { panic!("{attempt:?}") };
    assert!(ban.failed == 2 && ban.models[0].contains("haiku"), "{ban:?}");

    let my_share = || member.backend.meeting(query()).unwrap().assignments[0].1.unwrap();
    assert_eq!(my_share(), MyShare { attempt: id, is_over: true, is_shared: false });
    let choices = ShareChoices { name: "민지".into(), ..ShareChoices::default() };
    let digest = member.backend.share_preview(1, choices.clone()).unwrap().digest;
    member.backend.share(1, choices, digest, Destination::File).unwrap();
    assert!(my_share().is_shared);
}

#[test]
fn slides_wait_for_approval_of_whatever_is_new_among_her_results() {
    let learner = Learner::new(Sandbox::without_agent());
    let (backend, choices) =
        (&learner.backend, ShareChoices { name: "Ara".into(), ..Default::default() });
    let digest = || backend.share_preview(1, choices.clone()).unwrap().digest;
    assert!(!backend.is_mine_approved(1).unwrap(), "she has no name");
    backend.approve_mine(1, choices.clone(), digest()).unwrap();
    assert!(backend.is_mine_approved(1).unwrap() && backend.is_mine_approved(2).unwrap());

    let earlier = digest();
    backend.save_note(1, "chatbot".into(), "Written later.".into()).unwrap();
    assert!(!backend.is_mine_approved(1).unwrap());
    assert_eq!(backend.approve_mine(1, choices.clone(), earlier).unwrap_err().code, Code::Busy);
    backend.share(1, choices.clone(), digest(), Destination::File).unwrap();
    assert!(backend.is_mine_approved(1).unwrap());
}

#[test]
fn a_comparison_is_planned_only_if_its_trials_are_those_that_were_assigned() {
    let learner = Learner::new(Sandbox::without_agent());
    let design = learner.backend.design("clean-up".into()).unwrap();
    let conditions = design.comparisons.iter().find(|it| it.on.is_none()).unwrap().between.to_vec();
    let criteria = vec![Criterion::new("none", "No list", Check::Absent("contents.md".into()))];
    let hash = reins_judge::hash::of_criteria(&criteria);
    let assignment = Assignment {
        lesson: 1,
        experiment: "clean-up".into(),
        model: "Sonnet".into(),
        conditions: conditions.clone(),
        shares: vec![MemberShare { member: "Ara".into(), trials: 5 }],
        criteria,
        ..Assignment::default()
    };
    learner.backend.assign(assignment, Destination::File).unwrap();
    let now = learner.backend.meeting(query()).unwrap().assignments.remove(0).0.made_ms;
    let cases = [
        ("claude", "claude-sonnet-5", &*hash, now, true),
        ("codex", "claude-sonnet-5", &hash, now, false),
        ("claude", "claude-haiku-4-5", &hash, now, false),
        ("claude", "claude-sonnet-5", "other", now, false),
        ("claude", "claude-sonnet-5", &hash, now - 1, false),
    ];
    for (number, (agent, model, criteria, locked_ms, is_planned)) in cases.into_iter().enumerate() {
        let mut bundle = manifest("a", "Ara", 3);
        let condition = |name: &String| {
            let mut condition = manifest(name, "", 3)["attempts"][0]["conditions"][0].take();
            (condition["name"], condition["criteria_hash"]) =
                (name.clone().into(), criteria.into());
            for trial in condition["trials"].as_array_mut().unwrap() {
                trial["model"] = model.into();
            }
            condition
        };
        bundle["made_ms"] = number.into();
        let attempt = &mut bundle["attempts"][0];
        (attempt["agent"], attempt["locked_ms"]) = (agent.into(), locked_ms.into());
        attempt["conditions"] = conditions.iter().map(condition).collect();
        let file = learner.sandbox.write("home/a.reins", packed(&bundle)).display().to_string();
        learner.backend.add_results(vec![file]).unwrap();
        let topic = Some(Topic::Experiment("clean-up".into()));
        let html = learner.backend.meeting(MeetingQuery { topic, ..query() }).unwrap().html;
        assert_eq!(
            [html.contains("Planned"), html.contains("Exploratory")],
            [is_planned, !is_planned],
            "{number}"
        );
    }
}

#[test]
fn every_sample_opens_and_is_a_rehearsal() {
    let learner = Learner::new(Sandbox::without_agent());
    let lessons = learner.backend.overview().unwrap().lessons;
    let samples =
        lessons.iter().map(|it| MeetingQuery { lesson: it.number, samples: true, ..query() });
    let samples: Vec<_> =
        samples.filter(|it| learner.backend.meeting(it.clone()).unwrap().has_samples).collect();
    assert_eq!(samples.len(), lessons.len());
    for query in samples {
        let view = learner.backend.meeting(query.clone()).unwrap();
        assert!(view.members.len() > 2 && view.troubles.is_empty(), "{view:?}");
        let csv = fs::read_to_string(
            learner.backend.export_meeting(query, Export::Csv).unwrap().unwrap(),
        )
        .unwrap();
        let trials: Vec<Vec<_>> = csv
            .lines()
            .filter(|it| it.starts_with("trial,"))
            .map(|it| it.split(',').collect())
            .collect();
        assert!(
            !trials.is_empty()
                && trials.iter().all(|it| it[1].starts_with("Sample") && it[8] == "1")
        );
    }
}

#[test]
fn a_tick_belongs_to_its_lesson_and_is_kept_without_sharing() {
    let mut learner = Learner::new(Sandbox::without_agent());
    let ticks =
        [("run-1/private.docx".to_owned(), true), ("note-chatbot".to_owned(), false)].into();
    let choices = ShareChoices { name: "나".into(), ticks };
    learner.backend.keep_share_choices(1, choices.clone()).unwrap();
    learner.restart();
    assert_eq!(learner.backend.share_choices(1).unwrap(), choices);
    assert_eq!(
        learner.backend.share_choices(2).unwrap(),
        ShareChoices { name: "나".into(), ..ShareChoices::default() }
    );
}

#[test]
fn a_member_who_was_typed_in_can_be_brought_back_whole() {
    let mut learner = Learner::new(Sandbox::without_agent());
    learner
        .backend
        .type_in(1, None, "아라".into(), [("chatbot-note".into(), "긴 글".into())].into())
        .unwrap();
    let members = learner.backend.meeting(query()).unwrap().members;
    learner.backend.remove_member(1, members[1].id.clone()).unwrap();
    learner.restart();
    let view = learner.backend.meeting(query()).unwrap();
    assert_eq!((labels(&view), &*view.removed[0].1), ("Me".into(), "아라"));
    learner.backend.bring_member_back(1, view.removed[0].0.clone()).unwrap();
    let view = learner.backend.meeting(query()).unwrap();
    assert_eq!((view.members, view.removed), (members, vec![]));
}

#[test]
fn a_bundle_that_comes_before_its_lesson_waits_for_it() {
    let learner = Learner::new(Sandbox::without_agent());
    let mut early = manifest("a", "Ara", 1);
    early["lesson"] = 20.into();
    let file = learner.sandbox.write("home/a.reins", packed(&early)).display().to_string();
    let arrivals = learner.backend.add_results(vec![file]).unwrap();
    assert_eq!((arrivals.refused, arrivals.awaited), (vec![], [20].into()));
    let lesson = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/lesson-1").to_owned();
    learner
        .backend
        .add_lesson(lesson.clone(), learner.backend.offer_lesson(lesson).unwrap().digest)
        .unwrap();
    assert_eq!(
        labels(&learner.backend.meeting(MeetingQuery { lesson: 20, ..query() }).unwrap()),
        "Me, Ara"
    );
}

#[test]
fn every_comparison_that_the_course_plans_is_shown() {
    let learner = Learner::new(Sandbox::without_agent());
    let mut planned = 0;
    for lesson in 0..=10 {
        for (id, _) in learner.backend.lesson(lesson).unwrap().experiments {
            let design = learner.backend.design(id.clone()).unwrap();
            let mut bundle = manifest(&format!("{lesson}"), "Ara", 3);
            let model = bundle["attempts"][0]["conditions"][0].take();
            let checks = design.criteria.iter().chain(&design.counts);
            let checks: Vec<_> = checks.map(|it| serde_json::json!({ "title": it.title, "met_when": it.id, "is_criterion": true })).collect();
            let condition = |name: &String| {
                let mut condition = model.clone();
                (condition["name"], condition["checks"]) =
                    (name.clone().into(), checks.clone().into());
                for (number, trial) in
                    condition["trials"].as_array_mut().unwrap().iter_mut().enumerate()
                {
                    (trial["id"], trial["verdicts"]) =
                        (format!("{name}{number}").into(), vec![true; checks.len()].into());
                }
                condition
            };
            bundle["attempts"][0]["conditions"] =
                design.conditions.iter().map(|it| condition(&it.name)).collect();
            (bundle["lesson"], bundle["made_ms"]) =
                (lesson.into(), (planned + id.len() * 1000).into());
            (bundle["attempts"][0]["experiment"], bundle["member"]["id"]) =
                (id.clone().into(), id.clone().into());
            let file = learner.sandbox.write("home/a.reins", packed(&bundle)).display().to_string();
            assert_eq!(learner.backend.add_results(vec![file]).unwrap().refused, []);
            let html = learner
                .backend
                .meeting(MeetingQuery {
                    lesson,
                    topic: Some(Topic::Experiment(id.clone())),
                    ..query()
                })
                .unwrap()
                .html;
            assert_eq!(
                (html.matches("Exploratory").count(), html.contains("Planned")),
                (design.comparisons.len(), false),
                "{id}"
            );
            planned += design.comparisons.len();
            learner.backend.remove_member(lesson, id).unwrap();
        }
    }
    assert!(planned >= 32);
}

#[test]
fn a_bundle_made_while_the_clock_ran_ahead_gives_way_to_the_next() {
    let (member, leader) = (Sandbox::without_agent(), Learner::new(Sandbox::without_agent()));
    let ahead: fn() -> SystemTime = || SystemTime::now() + Duration::from_secs(400 * 86_400);
    for (name, clock) in [("Early", ahead), ("Late", SystemTime::now)] {
        let environment = member.environment.iter().cloned().collect();
        let setup = Setup { clock, ..Setup::new(environment, member.path("data"), PathBuf::new()) };
        let choices = ShareChoices { name: name.into(), ..ShareChoices::default() };
        let shared = Workbench::new(setup).meetings().share(1, &choices, None).unwrap();
        let file = leader.sandbox.write(shared.name, shared.bytes);
        leader.backend.add_results(vec![file.display().to_string()]).unwrap();
    }
    assert_eq!(labels(&leader.backend.meeting(query()).unwrap()), "Me, Late");
}
