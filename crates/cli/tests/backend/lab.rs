//! Experiments as the window runs them: in the background, with marks, pauses and cancelling.

use reins_model::lab::*;

use super::*;

/// An experiment of the learner's own on Lesson 1's folder, with two conditions.
fn plan(learner: &Learner, check: Check, trials: u32) -> Plan {
    let mut design = Design {
        title: "논문 정리".into(),
        question: "Does it work?".into(),
        folder: Some(learner.path.display().to_string()),
        instruction: "Go.".into(),
        trials,
        criteria: vec![Criterion::new("it", "It", check)],
        ..Design::default()
    };
    design.add_condition("As it is", Vec::new());
    let rules = Overlay { part: Part::Rules, text: Some("Be brief.".into()), ..Overlay::default() };
    design.add_condition("With rules", vec![rules]);
    let experiment = learner.backend.save_experiment(None, Box::new(design)).unwrap();
    Plan { experiment, at_once: Some(1), ..Plan::default() }
}

#[track_caller]
pub fn until(learner: &Learner, id: AttemptId, holds: impl Fn(&Attempt) -> bool) -> Attempt {
    learner.until("the attempt", || Some(learner.backend.attempt(id).unwrap()).filter(&holds))
}

fn is_at_work(attempt: &Attempt) -> bool {
    attempt.conditions.iter().flat_map(|it| &it.trials).any(|it| it.standing == Standing::Running)
}

#[test]
fn a_trial_stays_closed_until_it_is_marked_and_counts_as_spending_even_when_it_is_deleted() {
    let learner = Learner::signed_in(&["reply = [{ say = '<b>Done</b>' }]"]);
    let (backend, mark) = (
        &learner.backend,
        Check::Mark(MarkCheck { question: "Good?".into(), ..Default::default() }),
    );
    let id = backend.start_experiment(plan(&learner, mark, 1)).unwrap();
    let attempt = until(&learner, id, |it| it.state == State::Finished);
    assert_eq!((attempt.to_mark, attempt.comparisons.len()), (2, 0));
    assert_eq!(backend.overview().unwrap().week.runs, 2);

    for met in [true, false] {
        let next = backend.next_to_mark(id).unwrap().unwrap();
        assert!(
            next.texts[0].html.as_ref().unwrap().contains("&lt;b&gt;Done")
                && backend.trial(id, next.trial).is_err()
        );
        backend.mark(id, next.trial, next.criterion, Some(met)).unwrap();
        assert_eq!(backend.trial(id, next.trial).unwrap()[0].record.instruction, "Go.");
    }
    let marked = backend.attempt(id).unwrap();
    assert_eq!(marked.comparisons[0].tallies.iter().map(|it| it.passed).sum::<u32>(), 1);

    let spent = || (backend.overview().unwrap().week, backend.spending().unwrap());
    let before = spent();
    backend.delete_experiment(marked.experiment).unwrap();
    assert_eq!(spent(), before);
    assert_eq!(
        fs::read_to_string(backend.export_spending().unwrap().unwrap()).unwrap().lines().count(),
        3
    );
    assert_eq!(backend.attempt(id).unwrap_err().code, Code::NotFound);
    for left in ["attempts", "experiments", "logs"] {
        assert_eq!(fs::read_dir(learner.sandbox.path("data").join(left)).unwrap().count(), 0);
    }
}

#[test]
fn a_pause_lets_trials_end_while_closing_and_cancelling_set_them_aside() {
    let mut learner = Learner::signed_in(&["reply = [{ say = 'Done.', wait_ms = 1500 }]"]);
    let id =
        learner.backend.start_experiment(plan(&learner, Check::NotLost("**".into()), 5)).unwrap();
    let set_aside = |it: &Attempt| it.conditions.iter().map(|it| it.could_not_run).sum::<u32>();
    until(&learner, id, is_at_work);
    learner.backend.pause_attempt(id).unwrap();
    let paused = until(&learner, id, |it| it.state == State::Paused);
    assert!(paused.counted >= 1 && set_aside(&paused) == 0);

    learner.backend.resume_attempt(id, Limits::default()).unwrap();
    until(&learner, id, is_at_work);
    learner.restart();
    let interrupted = learner.backend.attempt(id).unwrap();
    assert_eq!((&interrupted.state, set_aside(&interrupted)), (&State::Interrupted, 1));

    learner.backend.resume_attempt(id, Limits::default()).unwrap();
    until(&learner, id, is_at_work);
    learner.backend.cancel_attempt(id).unwrap();
    assert_eq!(set_aside(&until(&learner, id, |it| it.state == State::Cancelled)), 2);
    assert!(learner.backend.resume_attempt(id, Limits::default()).is_err());
    assert_eq!(learner.sandbox.processes(), [""; 0]);
}

#[test]
fn cancelling_the_scoring_leaves_the_criteria_as_they_were() {
    let learner = Learner::signed_in(&["reply = [{ say = 'Done.' }]"]);
    let backend = &learner.backend;
    let id = backend.start_experiment(plan(&learner, Check::NotLost("**".into()), 2)).unwrap();
    let before = until(&learner, id, |it| it.state == State::Finished);
    let slow = Check::Script { file: "slow.sh".into(), text: Some("sleep 1; echo fail".into()) };
    let amend =
        || backend.amend(id, vec![Criterion::new("it", "It", slow.clone())], vec![], "Why".into());
    let refusal = std::thread::scope(|scope| {
        let amending = scope.spawn(amend);
        learner.until("the end", || backend.cancel_work().ok().filter(|()| amending.is_finished()));
        amending.join().unwrap().unwrap_err()
    });
    assert_eq!(cause(&refusal), "The scoring was cancelled.");
    assert_eq!(backend.attempt(id).unwrap(), before);

    amend().unwrap();
    assert!(backend.attempt(id).unwrap().conditions.iter().all(|it| it.failed == 2));
}

#[test]
fn nothing_is_paid_for_while_the_window_says_rehearsal() {
    let learner = Learner::signed_in(&["reply = [{ say = 'Done.', wait_ms = 500 }]"]);
    let (backend, plan) = (&learner.backend, plan(&learner, Check::NotLost("**".into()), 5));
    let id = backend.start_experiment(plan.clone()).unwrap();
    backend.set_rehearsal(true).unwrap();
    until(&learner, id, |it| it.state == State::Paused);
    for refused in
        [backend.resume_attempt(id, Limits::default()), backend.start_experiment(plan).map(drop)]
    {
        assert!(cause(&refused.unwrap_err()).contains("set to rehearse"));
    }
    assert_eq!(backend.attempt(id).unwrap().state, State::Paused);
}

#[test]
fn running_it_again_keeps_the_changed_criteria_until_the_experiment_itself_is_changed() {
    let learner = Learner::rehearsing(NEWEST_CLAUDE);
    let plan = plan(&learner, Check::Present("wrong".into()), 1);
    let (backend, plan) = (&learner.backend, Plan { rehearsal: true, as_amended: true, ..plan });
    let run = || {
        until(&learner, backend.start_experiment(plan.clone()).unwrap(), |it| it.state.is_over())
    };
    let criteria = |file: &str| vec![Criterion::new("it", "It", Check::Present(file.into()))];
    backend.amend(run().id, criteria("iris.csv"), Vec::new(), "A slip.".into()).unwrap();
    assert_eq!([run().criteria, run().criteria], [criteria("iris.csv"), criteria("iris.csv")]);
    let design =
        Design { criteria: criteria("newer"), ..backend.design(plan.experiment.clone()).unwrap() };
    backend.save_experiment(Some(plan.experiment.clone()), Box::new(design)).unwrap();
    assert_eq!(run().criteria, criteria("newer"));
}

#[test]
fn an_experiment_from_a_run_has_the_files_from_before_it_and_the_parts_of_today_wherever_the_folder_goes()
 {
    let learner =
        Learner::signed_in(&["reply = [{ shell = 'touch made-by-the-run' }, { say = 'Done.' }]"]);
    fs::create_dir(learner.path.join("output")).unwrap();
    learner.instruct("Go.", Mode::Commands).unwrap();
    learner.until_run(1, |_| true);
    fs::write(learner.path.join("CLAUDE.md"), "Written afterwards.").unwrap();
    let fresh = Check::All(vec![
        Check::Absent("made-by-the-run".into()),
        Check::Present("CLAUDE.md".into()),
    ]);
    let (backend, plan) = (&learner.backend, plan(&learner, fresh, 1));
    let mut design = backend.design(plan.experiment.clone()).unwrap();
    let text = Some("[ -d output ] && echo pass".into());
    design.criteria.push(Criterion::new(
        "empty",
        "Empty",
        Check::Script { file: "e.sh".into(), text },
    ));
    design.start_before(backend.ingredients(learner.folder).unwrap().runs.first());
    backend.save_experiment(Some(plan.experiment.clone()), Box::new(design)).unwrap();
    learner.clear_history(0);

    let moved = learner.sandbox.path("home/moved");
    fs::rename(&learner.path, &moved).unwrap();
    assert!(backend.own_experiments().unwrap()[0].problem.is_some());
    assert!(backend.design(plan.experiment.clone()).is_ok(), "it can still be changed");
    backend.add_folder(moved.display().to_string()).unwrap();
    let id = backend.start_experiment(Plan { rehearsal: true, ..plan }).unwrap();
    let attempt = until(&learner, id, |it| it.state.is_over());
    assert_eq!(attempt.conditions[0].passed, 1, "{:?}", attempt.conditions[0].trials);
}

#[test]
fn replacing_a_ledger_entrys_aim_does_not_hide_what_it_showed() {
    use reins_model::ledger::*;
    let learner = Learner::signed_in(&["reply = [{ say = 'Done.' }]"]);
    learner.instruct("Go.", Mode::Edit).unwrap();
    let (backend, (run, _)) = (&learner.backend, learner.until_run(1, |_| true));
    let caption = Caption { question: "Q?".into(), why: "W".into(), ..Caption::default() };
    let entry = backend
        .capture(Occasion::Runs { folder: learner.folder, runs: vec![run] }, caption)
        .unwrap();
    let present = |id, file: &str| Criterion::new(id, file, Check::Present(file.into()));
    let input = |stays_out| Input { instruction: "Other.".into(), stays_out, ..Input::default() };
    let proposal = Proposal {
        change: HarnessChange::Rule("Be brief.".into()),
        forecast: Forecast { points: 50, percent: 70 },
        aim: present("", "never"),
        must_hold: Vec::new(),
        out_of_the_way: vec![present("", "iris.csv")],
        counts: Vec::new(),
        inputs: vec![input(false), input(true)],
        mode: Mode::Edit,
        trials: 1,
    };
    backend.propose(entry, None, Box::new(proposal)).unwrap();
    backend.measure(entry, Vec::new(), Limits::default()).unwrap();
    let latest = || backend.ledger_entry(entry).unwrap().row.latest().cloned();
    let first = learner.until("the measurement", latest);
    for id in ["aim", "another"] {
        backend
            .amend(first.attempt, vec![present(id, "CLAUDE.md")], Vec::new(), "Kinder.".into())
            .unwrap();
        let shown = latest().unwrap();
        let effect = english(&shown.effect_in_words().unwrap());
        assert!(shown.amended && effect.contains(&english(&first.effect.unwrap().in_words())));
    }
}
