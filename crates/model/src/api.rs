//! Every command of the window, declared once with its reply, so that the two sides cannot drift.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::lab::*;
use crate::ledger::*;
use crate::*;

pub trait Command: Serialize {
    /// That of its variant of `Request`.
    const NAME: &str;
    /// A change to any of these puts its reply out of date.
    const READS: &[Subject];
    type Reply: DeserializeOwned;
}

/// Makes a request type for each line, a trait for each group, and `answer`, which serves them all.
macro_rules! commands {
    ($(trait $api:ident {$(
        $(#[$doc:meta])*
        $request:ident => fn $method:ident($($field:ident: $type:ty),*) -> $reply:ty
            $(, reads [$($read:ident),*])? $(, changes [$($changed:ident),*])?;
    )*})*) => {
        $($(
            $(#[$doc])*
            #[derive(Clone, Debug, Serialize, Deserialize)]
            pub struct $request { $(pub $field: $type),* }

            impl Command for $request {
                const NAME: &str = stringify!($request);
                const READS: &[Subject] = &[$($(Subject::$read),*)?];
                type Reply = $reply;
            }
        )*)*

        #[derive(Debug, Deserialize)]
        pub enum Request { $($($request($request),)*)* }

        impl Request {
            /// Even if it fails, since it may have got halfway.
            pub fn changes(&self) -> &'static [Subject] {
                match self {
                    $($(Self::$request(_) => &[$($(Subject::$changed),*)?],)*)*
                }
            }
        }

        $(pub trait $api {
            $($(#[$doc])* fn $method(&self, $($field: $type),*) -> Result<$reply>;)*
        })*

        /// The reply is JSON.
        pub fn answer<Backend: $($api +)*>(backend: &Backend, request: Request) -> Result<String> {
            match request {
                $($(Request::$request($request { $($field),* }) => {
                    serde_json::to_string(&backend.$method($($field),*)?)
                })*)*
            }
            .map_err(Problem::unexpected)
        }
    };
}

commands! {
    trait SettingsApi {
        GetOverview => fn overview() -> Overview, reads [Settings, Lessons, Folders, Sheets, Experiments, Ledger];
        /// That of the interface's language.
        GetMessages => fn messages() -> Messages;
        GetManualPage => fn manual_page(name: String) -> ManualPage;
        SetMaterials => fn set_materials(materials: Materials) -> (), changes [Settings, Lessons, Experiments];
        SetLanguage => fn set_language(language: String) -> (), changes [Settings, Lessons, Experiments];
        LookForAgents => fn look_for_agents() -> (), changes [Settings];
        /// With the chosen agent. Returns when it has ended.
        CheckSelf => fn check_self() -> (), changes [Settings];
        SetRehearsal => fn set_rehearsal(on: bool) -> (), changes [Settings, Experiments];
        SetAgent => fn set_agent(agent: AgentKind) -> (), changes [Settings, Experiments];
        SetAgentChoices => fn set_agent_choices(agent: AgentKind, choices: AgentChoices) -> (), changes [Settings];
        SetPracticeHome => fn set_practice_home(path: String) -> (), changes [Settings];
        GetDiagnostics => fn diagnostics() -> String, reads [Folders, Settings];
        /// Returns the place, unless the learner cancelled.
        SaveDiagnostics => fn save_diagnostics(report: String) -> Option<String>;
    }

    trait LeavingApi {
        /// What was typed and not saved: JSON, by the names that the page gave.
        GetDrafts => fn drafts() -> BTreeMap<String, String>;
        KeepDraft => fn keep_draft(name: String, content: Option<String>) -> ();
        /// What closing the window would cut short, in a sentence.
        GetWorkUnderWay => fn work_under_way() -> Option<Text>;
        Quit => fn quit() -> ();
    }

    trait FoldersApi {
        AddFolder => fn add_folder(path: String) -> FolderId, changes [Folders];
        /// The folder is now at `path`, and its history is to follow.
        FollowFolder => fn follow_folder(folder: FolderId, path: String) -> (), changes [Folders];
        /// With the latest `entries` of its timeline that hold the words of `search`.
        GetFolder => fn folder(folder: FolderId, entries: usize, search: String) -> FolderView, reads [Folders];
        GetRun => fn run(folder: FolderId, id: EntryId) -> RunInFull, reads [Folders];
        GetDiff => fn diff(history: History, span: Span, change: Change, view: Option<DiffView>) -> Diff;
        /// `agreed` names the questioned paths that may be taken back. None asks for the questions.
        Restore => fn restore(folder: FolderId, goal: Goal, agreed: Option<Vec<RelativePath>>) -> RestoreReply, changes [Folders];
        /// For each changed passage or row of the diff, whether it can be taken back by itself. Empty if the file has none.
        GetPieces => fn pieces(folder: FolderId, span: Span, change: Change, view: Option<DiffView>) -> Vec<bool>, reads [Folders];
        TakePieceBack => fn take_piece_back(folder: FolderId, span: Span, change: Change, view: Option<DiffView>, piece: usize) -> (), changes [Folders];
        /// With no `snapshot`, the folder as it is now. An empty name takes the name away.
        NameSnapshot => fn name_snapshot(folder: FolderId, snapshot: Option<SnapshotId>, name: String) -> (), changes [Folders];
        GetSnapshots => fn snapshots(folder: FolderId) -> Vec<Snapshot>, reads [Folders];
        /// The one that `Notice::LongWork` tells of.
        CancelWork => fn cancel_work() -> ();
        GetUsage => fn usage() -> Vec<FolderUsage>, reads [Folders];
        GetClearing => fn clearing(folder: FolderId, clearing: Clearing) -> Cleared, reads [Folders];
        /// Those that `GetClearing` has shown, and no others.
        ClearHistory => fn clear_history(folder: FolderId, snapshots: Vec<SnapshotId>) -> (), changes [Folders];
        ForgetFolder => fn forget_folder(folder: FolderId) -> (), changes [Folders];
    }

    trait ChoresApi {
        GetPrivacy => fn privacy(folder: FolderId) -> Privacy, reads [Folders, Settings];
        ChoosePrivacy => fn choose_privacy(folder: FolderId, files: Vec<RelativePath>, choice: PrivacyChoice) -> (), changes [Folders, Experiments];

        GetAdditions => fn additions(folder: FolderId) -> Additions, reads [Folders, Settings];
        DraftSkill => fn draft_skill(folder: FolderId, run: EntryId) -> SkillDraft;
        GetRewrites => fn rewrites(folder: FolderId, addition: Addition) -> Rewrites, reads [Folders, Settings];
        Add => fn add(folder: FolderId, addition: Addition) -> (), changes [Folders];

        GetJobs => fn jobs(folder: FolderId) -> Vec<(JobId, Job)>, reads [Folders];
        /// With no `id`, as a new one.
        SaveJob => fn save_job(folder: FolderId, id: Option<JobId>, job: Job) -> (), changes [Folders];
        DeleteJob => fn delete_job(id: JobId) -> (), changes [Folders];
        /// In a fresh conversation.
        RunJob => fn run_job(id: JobId) -> (), changes [Folders];
        /// `position` is the criterion's.
        MarkJob => fn mark_job(folder: FolderId, run: EntryId, position: usize, met: bool) -> (), changes [Folders];
        /// Returns the id of its experiment, which is brought up to date.
        TestJob => fn test_job(id: JobId) -> String, changes [Experiments];
        /// Asks where to save it. Returns the place, unless the learner cancelled.
        TakeHarnessAway => fn take_harness_away(folder: FolderId) -> Option<String>, changes [Lessons];
    }

    trait TerminalsApi {
        GetConversation => fn conversation(folder: FolderId) -> Option<ConversationView>, reads [Conversations, Folders, Settings];
        /// Starts a fresh conversation, in place of the present one.
        StartAgent => fn start_agent(folder: FolderId, mode: Mode) -> (), changes [Folders];
        /// Starts the agent if need be. With no `mode`, the conversation keeps the one it has.
        Instruct => fn instruct(folder: FolderId, text: String, mode: Option<Mode>) -> (), changes [Folders];
        StopAgent => fn stop_agent(folder: FolderId) -> (), changes [Folders];
        /// Returns when it has ended. An installation goes on to signing in.
        RunErrand => fn run_errand(errand: Errand) -> (), changes [Settings];

        TypeKeys => fn type_keys(terminal: TerminalId, keys: String) -> ();
        Resize => fn resize(terminal: TerminalId, columns: u16, rows: u16) -> ();
        /// The window has drawn this much output, so more may come.
        Acknowledge => fn acknowledge(terminal: TerminalId, bytes: usize) -> ();
    }

    trait SpendingApi {
        GetSpending => fn spending() -> SpendingView, reads [Folders, Experiments];
        /// Asks where to save it. Returns the place, unless the learner cancelled.
        ExportSpending => fn export_spending() -> Option<String>;
        /// The logs of one run or conversation. With no paths, asks for them.
        ImportLogs => fn import_logs(paths: Vec<String>) -> (), changes [Folders];
        DeleteImport => fn delete_import(id: u32) -> (), changes [Folders];
    }

    trait DesktopApi {
        SetZoom => fn set_zoom(percent: u32) -> ();
        OpenLink => fn open_link(address: String) -> ();
        ChooseFolder => fn choose_folder() -> Option<String>;
        ChooseFile => fn choose_file() -> Option<String>;
        Reveal => fn reveal(folder: FolderId) -> ();
    }

    trait CourseApi {
        GetLesson => fn lesson(number: u32) -> LessonView, reads [Settings, Lessons, Folders, Sheets, Experiments, Ledger];
        Scaffold => fn scaffold(lesson: u32) -> (), changes [Folders];
        SaveNote => fn save_note(lesson: u32, step: String, text: String) -> (), changes [Lessons];
        TickStep => fn tick_step(lesson: u32, step: String, ticked: bool) -> (), changes [Lessons];
        /// Each term with the number of its lesson.
        GetGlossary => fn glossary() -> Vec<(Term, u32)>, reads [Lessons];
        OfferLesson => fn offer_lesson(path: String) -> LessonOffer;
        AddLesson => fn add_lesson(path: String, digest: String) -> (), changes [Lessons];
        RemoveLesson => fn remove_lesson(number: u32) -> (), changes [Lessons];
        /// Makes an earlier folder of a lesson its present one again.
        WorkIn => fn work_in(folder: FolderId) -> (), changes [Folders];
        /// With `words`, in place of the step's own instruction.
        SendStep => fn send_step(lesson: u32, step: String, words: Option<String>) -> (), changes [Folders];
        /// The learner's own folder, for the steps of her project.
        ChooseProject => fn choose_project(folder: FolderId) -> (), changes [Lessons];
        /// The step's skeleton, or its worked example.
        PlacePart => fn place_part(lesson: u32, step: String, is_example: bool) -> (), changes [Folders];
        ConnectServer => fn connect_server(lesson: u32, step: String, is_offline: bool) -> (), changes [Folders];
        /// Ticks a step that waits to be asked, or fails with what is still wrong.
        CheckStep => fn check_step(lesson: u32, step: String) -> (), changes [Lessons];
    }

    trait InstrumentsApi {
        GetFiles => fn files(folder: FolderId) -> FileList, reads [Folders, Settings];
        OpenFile => fn open_file(folder: FolderId, file: FilePath) -> OpenedFile, reads [Folders, Settings];
        /// HTML that is safe to show, for the kinds of file that have a preview.
        GetPreview => fn preview(path: RelativePath, text: String) -> Option<String>;
        EditFile => fn edit_file(folder: FolderId, file: FilePath, edit: FileEdit) -> (), changes [Folders];

        GetLoadout => fn loadout(folder: FolderId) -> LoadoutView, reads [Folders, Settings];
        GetMemory => fn memory(folder: FolderId) -> Option<MemoryView>, reads [Folders, Settings];
        GetChecklist => fn checklist(folder: FolderId) -> Checklist, reads [Folders, Settings];

        /// The commands that the next two would run.
        GetGuards => fn guards(folder: FolderId) -> Vec<String>, reads [Folders, Settings];
        TryHooks => fn try_hooks(folder: FolderId, probe: Probe) -> HookTrial;
        TryBuiltInSet => fn try_built_in_set(folder: FolderId) -> Vec<BenchRow>;

        GetChecking => fn checking(folder: FolderId) -> CheckingView, reads [Folders, Sheets];
        StartSheet => fn start_sheet(folder: FolderId, plan: SheetPlan) -> SheetId, changes [Sheets];
        /// Starts it, unless a sheet is on the same texts.
        OpenSheet => fn open_sheet(folder: FolderId, plan: SheetPlan) -> SheetId, changes [Sheets];
        GetSheet => fn sheet(sheet: SheetId) -> MarkSheetView, reads [Sheets];
        GradeItem => fn grade_item(sheet: SheetId, item: u32, grade: Option<Grade>) -> (), changes [Sheets];
        NoteItem => fn note_item(sheet: SheetId, item: u32, note: String) -> ();
        DeleteSheet => fn delete_sheet(sheet: SheetId) -> (), changes [Sheets];

        ScanFile => fn scan(folder: FolderId, path: String) -> Scan, reads [Folders];
        /// Into the folder. Returns its name.
        WriteVisibleCopy => fn write_visible_copy(folder: FolderId, path: String) -> String, changes [Folders];
    }

    trait LabApi {
        GetOwnExperiments => fn own_experiments() -> Vec<ExperimentSummary>, reads [Experiments, Folders, Lessons];
        GetExperiment => fn experiment(id: String, materials: Option<Materials>) -> ExperimentView, reads [Experiments, Folders, Lessons];
        /// As its file has it, with whatever is wrong with it, so that it can be mended.
        GetDesign => fn design(id: String) -> Design, reads [Experiments, Folders, Lessons];
        GetOutlook => fn outlook(plan: Plan) -> Outlook, reads [Experiments, Folders, Settings];
        /// Locks the plan, and starts its trials.
        StartExperiment => fn start_experiment(plan: Plan) -> AttemptId, changes [Experiments];
        /// Newest first.
        GetAttempts => fn attempts(experiment: String) -> Vec<AttemptSummary>, reads [Experiments];
        GetAttempt => fn attempt(attempt: AttemptId) -> Attempt, reads [Experiments];
        PauseAttempt => fn pause_attempt(attempt: AttemptId) -> (), changes [Experiments];
        ResumeAttempt => fn resume_attempt(attempt: AttemptId, limits: Limits) -> (), changes [Experiments];
        /// Has it go on by itself whenever the allowance resets, for as long as the window is open.
        ResumeAtReset => fn resume_at_reset(attempt: AttemptId) -> (), changes [Experiments];
        CancelAttempt => fn cancel_attempt(attempt: AttemptId) -> (), changes [Experiments];
        ForgetAttempt => fn forget_attempt(attempt: AttemptId) -> (), changes [Experiments];
        GetTrial => fn trial(attempt: AttemptId, trial: TrialId) -> Vec<TrialRun>, reads [Experiments];
        Compare => fn compare(attempt: AttemptId, what: Comparison) -> Option<Compared>, reads [Experiments];
        Amend => fn amend(attempt: AttemptId, criteria: Vec<Criterion>, counts: Vec<Criterion>, reason: String) -> (), changes [Experiments];
        ScoreAgain => fn score_again(attempt: AttemptId) -> (), changes [Experiments];
        GetNextToMark => fn next_to_mark(attempt: AttemptId) -> Option<ToMark>, reads [Experiments];
        /// With no `met`, takes the mark back.
        Mark => fn mark(attempt: AttemptId, trial: TrialId, criterion: String, met: Option<bool>) -> (), changes [Experiments];

        Overrule => fn overrule(attempt: AttemptId, trial: TrialId, criterion: String, met: bool, reason: String) -> (), changes [Experiments];

        GetIngredients => fn ingredients(folder: FolderId) -> Ingredients, reads [Folders, Settings];
        TryCriteria => fn try_criteria(folder: FolderId, run: EntryId, criteria: Vec<Criterion>) -> Vec<Verdict>;
        /// With no `id`, as a new one. Returns its id.
        SaveExperiment => fn save_experiment(id: Option<String>, design: Box<Design>) -> String, changes [Experiments];
        DeleteExperiment => fn delete_experiment(id: String) -> (), changes [Experiments];
    }

    trait LedgerApi {
        GetLedger => fn ledger() -> LedgerView, reads [Ledger, Folders, Experiments, Settings];
        GetLedgerEntry => fn ledger_entry(entry: LedgerId) -> LedgerEntryView, reads [Ledger, Folders, Experiments, Settings];
        /// What `Capture` would keep.
        GetExchange => fn exchange(occasion: Occasion) -> Vec<Turn>, reads [Folders, Meetings];
        Capture => fn capture(occasion: Occasion, caption: Caption) -> LedgerId, changes [Ledger];
        Recaption => fn recaption(entry: LedgerId, caption: Caption) -> (), changes [Ledger];
        DismissSuggestion => fn dismiss_suggestion(occasion: Occasion) -> (), changes [Ledger];
        /// Entries that were turned down, with much the same question or the same `change`.
        GetPrecedents => fn precedents(entry: LedgerId, change: String) -> Vec<LedgerRow>, reads [Ledger, Folders, Experiments, Settings];
        /// `folder` is for an entry that has none yet.
        Propose => fn propose(entry: LedgerId, folder: Option<FolderId>, proposal: Box<Proposal>) -> (), changes [Ledger];
        Measure => fn measure(entry: LedgerId, accepted: Vec<Risk>, limits: Limits) -> (), changes [Ledger, Experiments];
        Rule => fn rule(entry: LedgerId, status: Status, reason: String) -> (), changes [Ledger, Folders];
        SetServing => fn set_serving(folder: FolderId, on: bool) -> (), changes [Ledger];
        ExportLedger => fn export_ledger() -> Option<String>;
    }

    trait MeetingApi {
        GetMeeting => fn meeting(query: MeetingQuery) -> MeetingView, reads [Settings, Lessons, Folders, Sheets, Experiments, Ledger, Meetings];
        /// Between two of the query's columns.
        GetWordDiff => fn word_diff(query: MeetingQuery, pair: [usize; 2]) -> Diff, reads [Settings, Lessons, Folders, Sheets, Experiments, Ledger, Meetings];
        GetSlides => fn slides(query: MeetingQuery) -> Vec<Slide>, reads [Settings, Lessons, Folders, Sheets, Experiments, Ledger, Meetings];
        SetFullScreen => fn set_full_screen(on: bool) -> ();
        SaveMeetingNotes => fn save_meeting_notes(lesson: u32, text: String) -> (), changes [Meetings];
        /// Returns the place, unless the learner cancelled. So do `Share` and `Assign`.
        ExportMeeting => fn export_meeting(query: MeetingQuery, format: Export) -> Option<String>;

        /// Bundles and assignments. With no paths, asks for them.
        AddResults => fn add_results(paths: Vec<String>) -> Arrivals, changes [Meetings];
        RemoveMember => fn remove_member(lesson: u32, member: String) -> (), changes [Meetings];
        /// One who was typed in, and removed.
        BringMemberBack => fn bring_member_back(lesson: u32, member: String) -> (), changes [Meetings];
        /// For a member without Reins. With no `member`, a new one.
        TypeIn => fn type_in(lesson: u32, member: Option<String>, name: String, things: BTreeMap<String, String>) -> (), changes [Meetings];
        SetGroupFolder => fn set_group_folder(path: Option<String>) -> (), changes [Meetings];

        GetShareChoices => fn share_choices(lesson: u32) -> ShareChoices, reads [Meetings];
        KeepShareChoices => fn keep_share_choices(lesson: u32, choices: ShareChoices) -> (), changes [Meetings];
        GetSharePreview => fn share_preview(lesson: u32, choices: ShareChoices) -> SharePreview, reads [Settings, Lessons, Folders, Sheets, Experiments, Ledger, Meetings];
        IsMineApproved => fn is_mine_approved(lesson: u32) -> bool;
        ApproveMine => fn approve_mine(lesson: u32, choices: ShareChoices, digest: String) -> (), changes [Meetings];
        Share => fn share(lesson: u32, choices: ShareChoices, digest: String, to: Destination) -> Option<String>, changes [Meetings];
        Assign => fn assign(assignment: Assignment, to: Destination) -> Option<String>, changes [Meetings];
        RemoveAssignment => fn remove_assignment(lesson: u32, experiment: String) -> (), changes [Meetings];
        GetLeaderNotes => fn leader_notes(lesson: u32) -> String, reads [Settings];
        /// `lesson` is the coming one.
        GetWeeks => fn weeks(lesson: u32) -> String, reads [Settings, Lessons, Folders, Experiments, Meetings];
        GetPartToTry => fn part_to_try(query: MeetingQuery, part: PartOf) -> PartToTry, reads [Settings, Meetings];
        /// Returns the id of the experiment that has it as a condition.
        TryPart => fn try_part(query: MeetingQuery, part: PartOf, digest: String, on: TryOn) -> String, changes [Experiments];
        /// Asks where to save it as a page.
        ExportAttempt => fn export_attempt(attempt: AttemptId) -> Option<String>;
    }
}

/// Whose snapshots are meant.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum History {
    Folder(FolderId),
    Attempt(AttemptId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Errand {
    Install(AgentKind),
    SignIn(AgentKind),
}

/// What can change under a screen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Subject {
    /// With the agents that were found.
    Settings,
    /// A group's lessons, and the notes and ticks on steps.
    Lessons,
    /// Their list, their files and their runs.
    Folders,
    /// Only the state of a conversation, which changes many times in a run.
    Conversations,
    Sheets,
    Experiments,
    Ledger,
    Meetings,
}

impl Subject {
    pub const ALL: [Self; 8] = [
        Self::Settings,
        Self::Lessons,
        Self::Folders,
        Self::Conversations,
        Self::Sheets,
        Self::Experiments,
        Self::Ledger,
        Self::Meetings,
    ];
}

/// News for the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Changed(Vec<Subject>),
    /// Only of work that takes a while.
    LongWork(LongWork),
    /// Files were dropped onto the window, or opened with Reins.
    Dropped(Vec<String>),
    /// The window was to close while work is under way, and has stayed open for the page to ask.
    Closing,
}
