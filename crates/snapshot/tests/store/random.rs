//! Random folders and random damage, from fixed seeds.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Few, so that the steps keep running into each other.
const NAMES: [&[u8]; 6] = [b"a", b"A", b"a.b", b".git", "회의".as_bytes(), b"\xff%"];

#[derive(Clone, Debug)]
enum Step {
    Write(PathBuf, Vec<u8>),
    Folder(PathBuf),
    Link(PathBuf, &'static str),
    Remove(PathBuf),
    Rename(PathBuf, PathBuf),
    Mode(PathBuf, u32),
    Time(PathBuf, u32),
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let name = prop::sample::select(&NAMES[..]).prop_map(OsStr::from_bytes);
    let path = || prop::collection::vec(name.clone(), 1..4).prop_map(PathBuf::from_iter);
    let step = prop_oneof![
        4 => (path(), prop::collection::vec(0..3_u8, 0..3)).prop_map(|(at, bytes)| Step::Write(at, bytes)),
        1 => path().prop_map(Step::Folder),
        1 => (path(), prop::sample::select(&["a", "..", "nowhere"][..])).prop_map(|(at, to)| Step::Link(at, to)),
        2 => path().prop_map(Step::Remove),
        2 => (path(), path()).prop_map(|(from, to)| Step::Rename(from, to)),
        2 => (path(), 0..0o100_u32).prop_map(|(at, mode)| Step::Mode(at, 0o700 | mode)),
        2 => (path(), any::<u32>()).prop_map(|(at, time)| Step::Time(at, time)),
    ];
    prop::collection::vec(step, 0..14)
}

fn play(steps: &[Step], folder: &Path) {
    let remove = |path: &Path| drop(fs::remove_file(path).or_else(|_| fs::remove_dir_all(path)));
    // Makes real folders of everything above the path, so that no step goes through a link.
    let reach = |path: &Path| {
        let mut place = folder.to_owned();
        for name in path {
            if !place.symlink_metadata().is_ok_and(|it| it.is_dir()) {
                remove(&place);
                fs::create_dir(&place).unwrap();
            }
            place.push(name);
        }
        place
    };
    let cleared = |path: &Path| Some(reach(path)).inspect(|place| remove(place)).unwrap();
    let real = |path: &Path| {
        Some(reach(path)).filter(|it| it.symlink_metadata().is_ok_and(|it| !it.is_symlink()))
    };
    for step in steps {
        match step {
            Step::Write(at, bytes) => {
                fs::write(real(at).filter(|it| it.is_file()).unwrap_or_else(|| cleared(at)), bytes)
                    .unwrap()
            }
            Step::Folder(at) => fs::create_dir(cleared(at)).unwrap(),
            Step::Link(at, to) => std::os::unix::fs::symlink(to, cleared(at)).unwrap(),
            Step::Remove(at) => drop(cleared(at)),
            Step::Rename(from, to) => drop(fs::rename(reach(from), reach(to))),
            Step::Mode(at, mode) => real(at).into_iter().for_each(|it| set_mode(&it, *mode)),
            Step::Time(at, seconds) => real(at).into_iter().for_each(|it| {
                let time = SystemTime::UNIX_EPOCH
                    + Duration::new((*seconds).into(), seconds % 1_000_000_000);
                fs::File::open(it).unwrap().set_modified(time).unwrap();
            }),
        }
    }
}

/// The bytes of every file, with no regard to modes or times.
fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries
        .filter(|it| it.file_type().is_file())
        .map(|it| (it.path().into(), fs::read(it.path()).unwrap()))
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    #[cfg(target_os = "linux")]
    fn any_snapshot_comes_back_exactly_from_any_other(rounds in prop::collection::vec(steps(), 3)) {
        let practice = Practice::new("");
        let states: Vec<_> = rounds.iter().map(|steps| {
            play(steps, &practice.folder);
            (practice.save(), fingerprint(&practice.folder))
        }).collect();
        for (id, state) in [0, 2, 1, 0].map(|index| &states[index]) {
            prop_assert_eq!(practice.restore(id).not_restored, vec![]);
            prop_assert_eq!(&fingerprint(&practice.folder), state);
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn undoing_a_run_never_costs_later_work_unasked(start in steps(), run in steps(), later in steps(), yes: bool) {
        let practice = Practice::new("");
        let [(before, original), (after, after_run), _] = [start, run, later].map(|steps| {
            play(&steps, &practice.folder);
            (practice.save(), files(&practice.folder))
        });
        let (present, present_files) = (fingerprint(&practice.folder), files(&practice.folder));
        let span = Span { before, after };
        let questions = practice.store().plan(Aim::Reverse(&span)).unwrap().questions();
        let agreed: Vec<_> = questions.iter().map(|it| it.path.as_str()).filter(|_| yes).collect();
        let undo = practice.carry_out(Aim::Reverse(&span), &agreed);
        prop_assert_eq!(undo.not_restored.len(), questions.len() - agreed.len(), "{:?}", undo.not_restored);

        let result = files(&practice.folder);
        if agreed.is_empty() {
            for file in present_files.iter().filter(|file| !after_run.contains(file)) {
                prop_assert!(result.contains(file), "later work is gone: {:?}", file);
            }
        }
        if undo.not_restored.is_empty() {
            for file in original.iter().filter(|file| !after_run.contains(file)) {
                prop_assert!(result.contains(file), "not brought back: {:?}", file);
            }
        }
        practice.carry_out(Aim::Reverse(&undo.span), &[]);
        prop_assert_eq!(fingerprint(&practice.folder), present);
    }
}
