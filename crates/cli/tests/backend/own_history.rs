//! The history of the learner's own folder: saves at rest, names, search, and taking back one piece.

use super::*;

impl Learner {
    fn timeline(&self, search: &str) -> Vec<Entry> {
        self.backend.folder(self.folder, usize::MAX, search.into()).unwrap().timeline
    }

    /// As an editor would, and waits until it has been saved.
    fn write_elsewhere(&self, name: &str, bytes: impl AsRef<[u8]>) -> SnapshotId {
        let latest = || self.backend.snapshots(self.folder).unwrap().remove(0);
        let earlier = latest().id;
        self.sandbox.write(self.path.join(name), bytes);
        self.until("a save at rest", || {
            Some(latest()).filter(|it| it.id != earlier && it.is_automatic)
        })
        .id
    }
}

#[test]
fn work_from_elsewhere_is_saved_at_rest_and_can_be_named_found_and_taken_back() {
    let learner = Learner::at_work(Sandbox::without_agent(), &[("메모.txt", "1")], &[]);
    let (backend, folder) = (&learner.backend, learner.folder);
    let sent = learner.write_elsewhere("보고서.md", "초안");
    backend.name_snapshot(folder, Some(sent.clone()), " 팀장님께 보낸 판 ".into()).unwrap();
    let spare = learner.write_elsewhere("메모.txt", "2");
    learner.write_elsewhere("메모.txt", "3");

    let names = |search| learner.timeline(search).into_iter().map(|it| it.name).collect::<Vec<_>>();
    assert_eq!(names(""), [None, Some("팀장님께 보낸 판".into())]);
    assert_eq!(
        [names("보낸 보고서").len(), names("메모.TXT").len(), names("메모 보낸").len()],
        [1, 1, 0]
    );
    learner.restore(Goal::Reverse(learner.timeline("메모").remove(0).span));
    assert_eq!(fs::read_to_string(learner.path.join("메모.txt")).unwrap(), "1");

    let cleared = backend.clearing(folder, Clearing { keep_days: 0, runs_too: false }).unwrap();
    assert!(
        cleared.snapshots.iter().any(|it| it.id == spare)
            && cleared.snapshots.iter().all(|it| it.is_automatic)
    );
    learner.clear_history(0);
    let left: Vec<_> = backend.snapshots(folder).unwrap().into_iter().map(|it| it.id).collect();
    assert_eq!((left.len(), &left[1]), (2, &sent));
}

#[test]
fn one_row_goes_back_in_the_files_own_encoding_and_that_can_be_undone() {
    let learner = Learner::at_work(Sandbox::without_agent(), &[("메모.txt", "1")], &[]);
    let (backend, folder, file) = (&learner.backend, learner.folder, learner.path.join("점수.csv"));
    let table = |rows: &str| [b"\xb9\xf8\xc8\xa3,\xc1\xa1\xbc\xf6\r\n", rows.as_bytes()].concat();
    let [before, after] = ["A,71\r\nB,85\r\n", "A,17\r\nB,58\r\n"].map(|rows| {
        fs::write(&file, table(rows)).unwrap();
        backend.name_snapshot(folder, None, rows.into()).unwrap();
        backend.snapshots(folder).unwrap().remove(0).id
    });
    let change =
        Change { kind: ChangeKind::Edited, path: "점수.csv".into(), from: None, folder: false };
    let (span, view) = (Span { before, after }, Some(DiffView::Table));
    let take_back = || backend.take_piece_back(folder, span.clone(), change.clone(), view, 1);

    take_back().unwrap();
    assert_eq!(fs::read(&file).unwrap(), table("A,17\r\nB,85\r\n"));
    assert_eq!(backend.pieces(folder, span.clone(), change.clone(), view).unwrap(), [true, false]);
    assert!(cause(&take_back().unwrap_err()).contains("nothing was taken back"));
    let Happening::Restore { id, .. } = learner.timeline("row").remove(0).what else { panic!() };
    learner.restore(Goal::TakeBack(id));
    assert_eq!(fs::read(&file).unwrap(), table("A,17\r\nB,58\r\n"));
}
