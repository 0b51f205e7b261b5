//! `--materials`: the language of what the agent gets.

use super::*;

fn speaking(language: &str) -> Sandbox {
    Sandbox::with_agent(NEWEST_CLAUDE).with("REINS_LANGUAGE", language)
}

#[test]
fn a_folder_is_in_the_interfaces_language_unless_another_is_asked_for() {
    let sandbox = speaking("ko");
    sandbox.json(&["new", "2", "--in", "a"]);
    sandbox.json(&["new", "2", "--in", "a", "--materials", "en"]);
    assert!(
        sandbox.path("a/lesson2/garden/기록").is_dir()
            && sandbox.path("a/lesson2-2/garden/records").is_dir()
    );

    let sandbox = speaking("en");
    assert_says(&sandbox.refusal(&["new", "2", "--in", "b", "--materials", "fr"]), "en or ko");
    let no_tag = sandbox.reins(&["new", "2", "--in", "b", "--materials", "../x"]).output().unwrap();
    assert_says(&String::from_utf8_lossy(&no_tag.stderr), "language's tag");
    assert!(!sandbox.path("b").exists());
}

#[test]
fn trials_pool_across_the_interfaces_language_and_never_across_that_of_the_materials() {
    let bundles = [("ko", "ko"), ("en", "ko"), ("ko", "en")].map(|(language, materials)| {
        let sandbox = speaking(language);
        let run = ["experiment", "run", "buried-rules", "--rehearse", "--trials", "1"];
        let attempt =
            sandbox.json(&[&run[..], &["--condition", "alone", "--materials", materials]].concat());
        assert_eq!(attempt["materials"], materials);
        sandbox.json(&[
            "share",
            "2",
            "--as",
            &format!("{language}-{materials}"),
            "-o",
            "mine.reins",
        ]);
        (sandbox.path("mine.reins").display().to_string(), sandbox)
    });
    let compared = speaking("en").json(&["compare", &bundles[0].0, &bundles[1].0, &bundles[2].0]);
    let pools = &compared["pooled"][0]["pools"];
    assert_eq!(
        (column(pools, "materials"), column(pools, "of")),
        (json!(["ko", "en"]), json!([2, 1]))
    );
    assert_eq!(pools[1]["apart_because"], json!(["materials in another language"]));
}

#[test]
fn the_experiment_on_language_is_the_same_whichever_materials_are_chosen() {
    let [english, korean] = ["en", "ko"].map(|language| {
        let attempt = speaking(language).json(&[
            "experiment",
            "run",
            "language",
            "--rehearse",
            "--trials",
            "1",
        ]);
        assert_eq!((&attempt["materials"], &attempt["state"]), (&Value::Null, &json!("finished")));
        ["materials_hash", "criteria_hash"].map(|it| column(&attempt["conditions"], it))
    });
    assert_eq!(english, korean);
}
