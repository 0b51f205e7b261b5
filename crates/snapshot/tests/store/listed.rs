//! What is reported: the changes, the lost files, and what could not be saved.

use reins_snapshot::Watch;

use super::*;

fn changes(set_up: &str, run: &str) -> Changes {
    let practice = Practice::new(set_up);
    let span = practice.run(run);
    let store = practice.store();
    assert_eq!(store.changes_since(&span.before).unwrap(), store.changes(&span).unwrap());
    store.changes(&span).unwrap()
}

#[test]
fn renames_and_moves_are_shown_as_such_and_lose_nothing() {
    let changed = changes("echo 1 > a; echo 2 > b; echo 2 > c", "mkdir d; mv a z; mv c b d");
    assert_eq!(spelled(&changed), ["Moved b → d/b", "Moved c → d/c", "Renamed a → z"]);
    assert!(changed.lost.is_empty());
}

#[test]
fn a_file_is_lost_only_if_its_bytes_are_nowhere() {
    let set_up = "echo 1 > deleted; echo 2 > overwritten; echo 3 > twin; echo 3 > copy; echo 4 > backed; touch empty";
    let changed = changes(
        set_up,
        "rm deleted copy empty; echo x > overwritten; cp backed old; echo y > backed",
    );
    assert_eq!(changed.lost, ["deleted", "overwritten"]);
}

#[test]
fn unrelated_empty_files_are_not_a_rename() {
    assert_eq!(spelled(&changes("touch a", "rm a; touch b")), ["Deleted a", "Added b"]);
}

#[test]
fn empty_folders_and_modes_are_changes_but_times_are_not() {
    let changed = changes(
        "mkdir old; echo 1 > a; echo 2 > b",
        "rm -r old; mkdir -p new/deep; chmod +x a; touch b",
    );
    assert_eq!(spelled(&changed), ["Edited a", "Added new/deep/", "Deleted old/"]);
}

#[test]
fn what_cannot_be_saved_is_listed_and_left_alone() {
    let practice = Practice::new("echo 1 > a");
    let span = practice.run("rm a; mkdir new; /usr/bin/mkfifo new/pipe; echo 2 > new/b");
    assert_eq!(practice.store().changes(&span).unwrap().not_saved[0].path, "new/pipe");
    let left = practice.restore(&span.before).not_restored;
    assert_eq!((left.len(), left[0].path.as_str()), (1, "new/pipe"));
    assert_eq!(practice.sh("echo * new/*"), "a new new/pipe");
}

#[test]
fn the_watch_notices_a_write_but_not_a_snapshot() {
    let practice = Practice::new("mkdir deep; echo 1 > deep/a");
    let watch = Watch::new(&practice.folder).unwrap();
    practice.save();
    let_the_clock_tick();
    assert!(!watch.has_stirred());
    practice.sh("echo 2 > deep/a");
    assert!((0..500).any(|_| {
        let_the_clock_tick();
        watch.has_stirred()
    }));
}

#[test]
fn a_file_that_something_unsaved_keeps_from_coming_back_is_listed() {
    let practice = Practice::new("echo 1 > notes");
    let span = practice.run("rm notes; mkdir notes; /usr/bin/mkfifo notes/pipe");
    let restoration = practice.restore(&span.before);
    assert_eq!(
        (restoration.not_restored[0].path.as_str(), restoration.is_complete),
        ("notes", false)
    );
}
