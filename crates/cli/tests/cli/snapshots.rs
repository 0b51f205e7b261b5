use super::*;

#[test]
fn save_history_changes_and_restore_print_the_documented_json() {
    let sandbox = Sandbox::without_agent();
    for name in ["a", "b", "자료/c"] {
        sandbox.write(format!("work/{name}"), name);
    }
    let (first, original) = (sandbox.save("work"), fingerprint(&sandbox.path("work")));
    fs::remove_file(sandbox.path("work/a")).unwrap();
    fs::rename(sandbox.path("work/b"), sandbox.path("work/d")).unwrap();
    sandbox.write("work/자료/c", "edited");
    sandbox.write("work/e", "new");

    let changed = sandbox.json(&["changes", "./work/", "--since", &first]);
    let expected = json!([
        { "kind": "deleted", "path": "a" },
        { "kind": "renamed", "path": "d", "from": "b" },
        { "kind": "added", "path": "e" },
        { "kind": "edited", "path": "자료/c" },
    ]);
    assert_eq!((&changed["changes"], &changed["lost"]), (&expected, &json!(["a", "자료/c"])));

    let damaged = fingerprint(&sandbox.path("work"));
    let saved_as = sandbox.json(&["restore", "work", &first[..10]])["saved_as"].clone();
    assert_eq!(fingerprint(&sandbox.path("work")), original);
    let history = column(&sandbox.json(&["history", "work"])["snapshots"], "id");
    assert_eq!((&history[1], &history[2]), (&saved_as, &json!(first)));
    sandbox.json(&["restore", "work", saved_as.as_str().unwrap()]);
    assert_eq!(fingerprint(&sandbox.path("work")), damaged);
}

#[test]
fn a_folder_is_restored_without_the_database() {
    let sandbox = Sandbox::without_agent();
    let file = sandbox.write("work/a", "1");
    let id = sandbox.save("work");
    sandbox.write("data/reins.db", "not a database ".repeat(500));
    fs::remove_dir_all(sandbox.path("work")).unwrap();
    sandbox.json(&["restore", "work", &id]);
    assert_eq!(fs::read_to_string(file).unwrap(), "1");
    assert_says(&sandbox.refusal(&["undo", "work"]), "reins.db");
}

#[test]
fn new_scaffolds_a_lesson_and_never_overwrites() {
    let sandbox = Sandbox::without_agent();
    let new = |lesson| {
        sandbox.json(&["new", lesson, "--in", "연습", "--agent", "claude"])["folders"].clone()
    };
    assert_eq!(new("0"), json!([sandbox.path("연습/lesson0")]));
    assert_eq!(fs::metadata(sandbox.path("연습/lesson0/photos/cover.png")).unwrap().len(), 1);
    assert_eq!(new("1"), json!([sandbox.path("연습/lesson1/materials")]));
    assert_eq!(fs::read_dir(sandbox.path("연습/lesson1/materials")).unwrap().count(), 11);

    sandbox.write("연습/lesson1/materials/iris.csv", "mine");
    let mine = fingerprint(&sandbox.path("연습/lesson1"));
    assert_eq!(new("1"), json!([sandbox.path("연습/lesson1-2/materials")]));
    assert_eq!(fingerprint(&sandbox.path("연습/lesson1")), mine);
}

#[test]
fn bad_arguments_name_the_cause_and_the_way_out() {
    let sandbox = Sandbox::without_agent();
    sandbox.write("work/a", "1");
    for (arguments, expected) in [
        (&["new", "99", "--in", "."][..], "no Lesson 99.\nChoose one of these: 0, 1"),
        (&["new", "1", "--in", "work/a"], "is a file"),
        (&["save", "nowhere"], "There is no folder at"),
        (&["save", "home"], "your home folder"),
        (&["restore", "work", "beef"], "no snapshot beef"),
        (&["changes", "work", "--since", ""], "no snapshot"),
        (&["undo", "work"], "no run to undo"),
        (&["redo", "work"], "no undo to take back"),
        (&["run", "work", "--prompt", " "], "instruction is empty"),
        (&["run", "work", "--prompt", "Hi", "--rehearse", "gone.toml"], "no such file"),
        (&["run", "work", "--prompt", "Hi", "--rehearse", "work/a"], "line 1"),
        (
            &["run", "work", "--prompt", "Hi", "--lesson", "1", "--rehearse", "loosen"],
            "did not make this folder",
        ),
        (&["run", "work", "--prompt", "Hi"], "Claude Code was not found"),
    ] {
        assert_says(&sandbox.refusal(arguments), expected);
    }
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    let sandbox = Sandbox::without_agent();
    sandbox.write("work/a", "1");
    let id = sandbox.save("work");
    sandbox.write("work/\x1b[2Jb", "2");
    let printed = succeeded(sandbox.reins(&["changes", "work", "--since", &id]).output().unwrap());
    assert_eq!(printed, "  Added    \u{fffd}[2Jb\n");
}
