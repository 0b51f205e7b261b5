//! The course in Korean. The reader's language changes nothing that is stored, hashed or shared.

use reins_model::lab::{Plan, State};
use xtask::bundles::unzipped;

use super::*;

fn korean() -> Materials {
    "ko".to_owned().try_into().unwrap()
}

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn an_assignment_that_is_made_and_run_in_korean_has_the_criteria_and_the_bundle_of_an_english_one()
{
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (backend, experiment) = (&learner.backend, "clashing-rules".to_owned());
    let original = backend.experiment(experiment.clone(), None).unwrap().design;
    backend.set_materials(Materials::default()).unwrap();
    backend.set_language("ko".into()).unwrap();
    let design = backend.experiment(experiment.clone(), None).unwrap().design;
    assert!(design.criteria.iter().all(|it| has_hangul(&it.title)) && has_hangul(&design.book));

    let assignment = Assignment {
        lesson: 2,
        experiment,
        model: "haiku".into(),
        conditions: vec![design.conditions[0].name.clone()],
        shares: vec![MemberShare { member: "A".into(), trials: 1 }],
        criteria: design.criteria,
        counts: design.counts,
        ..Assignment::default()
    };
    let file = backend.assign(assignment, Destination::File).unwrap().unwrap();
    assert_eq!(
        toml::from_str::<Assignment>(&fs::read_to_string(file).unwrap()).unwrap().criteria,
        original.criteria
    );
    let query = MeetingQuery { lesson: 2, ..MeetingQuery::default() };
    let (shown, _) = backend.meeting(query.clone()).unwrap().assignments.remove(0);
    assert!(has_hangul(&shown.criteria[0].title));
    let id =
        backend.start_experiment(Plan { rehearsal: true, ..shown.plan(&shown.shares[0]) }).unwrap();
    super::lab::until(&learner, id, |it| it.state == State::Finished);
    let next = backend.next_to_mark(id).unwrap().unwrap();
    assert!(has_hangul(&english(&next.question)));
    backend.mark(id, next.trial, next.criterion, Some(true)).unwrap();

    let attempt = backend.attempt(id).unwrap();
    let in_force = original.criteria.iter().filter(|it| it.holds_for(&attempt.conditions[0].name));
    assert_eq!(attempt.conditions[0].criteria_hash, reins_judge::hash::of_criteria(in_force));
    let unchanged = backend.amend(id, attempt.criteria, attempt.counts, "As they are.".into());
    assert_eq!(unchanged.unwrap_err().cause, text!("amendment-changes-nothing"));

    backend.save_note(2, "check".into(), "A note.".into()).unwrap();
    let choices = ShareChoices { name: "A".into(), ..ShareChoices::default() };
    let digest = backend.share_preview(2, choices.clone()).unwrap().digest;
    let topic = Some(Topic::Experiment("clashing-rules".into()));
    let page = backend.meeting(MeetingQuery { topic, ..query }).unwrap().html;
    assert!(
        page.contains(&design.conditions[0].title) && !page.contains(&original.conditions[0].title)
    );
    backend.set_language("en".into()).unwrap();
    let file = backend.share(2, choices, digest, Destination::File).unwrap().unwrap();
    assert!(
        String::from_utf8_lossy(&unzipped(&fs::read(file).unwrap())[0].1)
            .contains(&original.conditions[0].title)
    );
}

#[test]
fn every_lesson_reads_in_korean_and_a_term_explains_itself_before_its_particle() {
    let learner = Learner::new(Sandbox::without_agent());
    learner.backend.set_language("ko".into()).unwrap();
    for (materials, number) in [Materials::default(), korean()]
        .iter()
        .flat_map(|it| (0..=10).map(move |number| (it, number)))
    {
        learner.backend.set_materials(materials.clone()).unwrap();
        let lesson = learner.backend.lesson(number).unwrap();
        let steps = lesson.steps.iter().flat_map(|it| [&it.title, &it.text_html]);
        let others = lesson
            .bring
            .iter()
            .map(|it| &it.title)
            .chain(lesson.experiments.iter().map(|it| &it.1));
        assert!(steps.clone().chain(others).all(|it| has_hangul(it)), "{number}");
        let notes = learner.backend.leader_notes(number).unwrap();
        // Markdown makes nothing bold where a mark stands between the stars and a particle.
        let pages = steps
            .chain(lesson.steps.iter().map(|it| &it.hint_html))
            .chain([&lesson.guide_html, &notes]);
        for page in pages {
            let prose: String =
                page.split("<code").map(|it| it.split("</code>").last().unwrap()).collect();
            assert!(!prose.contains("**"), "{number}: {page}");
        }
    }
    let guide = learner.backend.lesson(5).unwrap().guide_html;
    assert!(
        guide
            .split("</dfn>")
            .skip(1)
            .any(|rest| rest.starts_with(['은', '는', '을', '를', '이', '가']))
    );
}

#[test]
fn once_she_has_begun_the_materials_go_by_her_choice_and_her_folder_and_not_by_the_interface() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let backend = &learner.backend;
    let is_korean = |lesson| {
        let mut tasks = backend.lesson(lesson).unwrap().steps.into_iter().map(|it| it.task);
        tasks.any(|it| matches!(it, Task::Instruct { instruction, .. } if has_hangul(&instruction)))
    };
    backend.set_language("ko".into()).unwrap();
    assert!(!is_korean(2));
    backend.set_materials(korean()).unwrap();
    backend.scaffold(2).unwrap();
    backend.set_language("en".into()).unwrap();
    assert_eq!(backend.overview().unwrap().materials, korean());
    let steps = backend.lesson(2).unwrap().steps;
    assert!(steps[0].text_html.contains("Click") && steps[0].text_html.contains("<code>기록"));

    backend.set_materials(Materials::default()).unwrap();
    assert_eq!([1, 2].map(is_korean), [false, true]);
    backend.scaffold(2).unwrap();
    assert!(!is_korean(2));
}

#[test]
fn an_assignment_runs_on_the_materials_that_it_names_whatever_the_member_has_chosen() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let (backend, experiment) = (&learner.backend, "buried-rules".to_owned());
    let design = backend.experiment(experiment.clone(), Some(korean())).unwrap().design;
    let assignment = Assignment {
        lesson: 2,
        experiment,
        model: "haiku".into(),
        materials: korean(),
        conditions: vec!["alone".into()],
        shares: vec![MemberShare { member: "A".into(), trials: 1 }],
        criteria: design.criteria,
        ..Assignment::default()
    };
    let file = backend.assign(assignment, Destination::File).unwrap().unwrap();
    assert!(fs::read_to_string(file).unwrap().contains("materials = \"ko\""));
    let (shown, _) = backend
        .meeting(MeetingQuery { lesson: 2, ..MeetingQuery::default() })
        .unwrap()
        .assignments
        .remove(0);
    let id =
        backend.start_experiment(Plan { rehearsal: true, ..shown.plan(&shown.shares[0]) }).unwrap();
    super::lab::until(&learner, id, |it| it.state == State::Finished);
    let attempt = backend.attempt(id).unwrap();
    assert_eq!((attempt.materials, attempt.conditions[0].passed), (Some(korean()), 1));
}
