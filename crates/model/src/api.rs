//! Every command of the window, declared once with its reply, so that the two sides cannot drift.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::lab::*;
use crate::ledger::*;
use crate::*;

pub trait Command: Serialize {
    /// That of its variant of `Request`. Going through the enum would put every command's code into the page's first part.
    const NAME: &str;
    type Reply: DeserializeOwned;
}

/// Makes a request type for each line, a trait for each group, and `answer`, which serves them all.
macro_rules! commands {
    ($(trait $api:ident {$(
        $(#[$doc:meta])*
        $request:ident => fn $method:ident($($field:ident: $type:ty),*) -> $reply:ty;
    )*})*) => {
        $($(
            $(#[$doc])*
            #[derive(Clone, Debug, Serialize, Deserialize)]
            pub struct $request { $(pub $field: $type),* }

            impl Command for $request {
                const NAME: &str = stringify!($request);
                type Reply = $reply;
            }
        )*)*

        #[derive(Debug, Deserialize)]
        pub enum Request { $($($request($request),)*)* }

        $(pub trait $api {
            $($(#[$doc])* fn $method(&self, $($field: $type),*) -> Result<$reply>;)*
        })*

        /// The reply is JSON.
        pub fn answer<Desk: $($api +)*>(desk: &Desk, request: Request) -> Result<String> {
            match request {
                $($(Request::$request($request { $($field),* }) => {
                    serde_json::to_string(&desk.$method($($field),*)?)
                })*)*
            }
            .map_err(Problem::unexpected)
        }
    };
}

commands! {
    trait SettingsApi {
        GetOverview => fn overview() -> Overview;
        LookForAgents => fn look_for_agents() -> ();
        SetRehearsal => fn set_rehearsal(on: bool) -> ();
        SetAgent => fn set_agent(agent: AgentKind) -> ();
        SetAgentChoices => fn set_agent_choices(agent: AgentKind, choices: AgentChoices) -> ();
        SetPracticeHome => fn set_practice_home(path: String) -> ();
        GetDiagnostics => fn diagnostics() -> String;
        /// Returns the place, unless the learner cancelled.
        SaveDiagnostics => fn save_diagnostics(report: String) -> Option<String>;
    }

    trait FoldersApi {
        AddFolder => fn add_folder(path: String) -> FolderId;
        /// With the latest `entries` of its timeline.
        GetFolder => fn folder(folder: FolderId, entries: usize) -> FolderView;
        GetRun => fn run(folder: FolderId, id: EntryId) -> RunInFull;
        GetDiff => fn diff(history: History, span: Span, change: Change, view: Option<DiffView>) -> Diff;
        /// `agreed` names the questioned paths that may be taken back. None asks for the questions.
        Restore => fn restore(folder: FolderId, goal: Goal, agreed: Option<Vec<String>>) -> RestoreReply;
        GetSnapshots => fn snapshots(folder: FolderId) -> Vec<Snapshot>;
        /// The one that `Notice::LongWork` tells of.
        CancelWork => fn cancel_work() -> ();
        GetUsage => fn usage() -> Vec<FolderUsage>;
        ClearHistory => fn clear_history(folder: FolderId, keep_days: u32) -> ();
        ForgetFolder => fn forget_folder(folder: FolderId) -> ();
    }

    trait TerminalsApi {
        GetConversation => fn conversation(folder: FolderId) -> Option<ConversationView>;
        /// Starts a fresh conversation, in place of the present one.
        StartAgent => fn start_agent(folder: FolderId, mode: Mode) -> ();
        /// Starts the agent if need be. With no `mode`, the conversation keeps the one it has.
        Instruct => fn instruct(folder: FolderId, text: String, mode: Option<Mode>) -> ();
        StopAgent => fn stop_agent(folder: FolderId) -> ();
        /// Opens a shell with the command typed in. The learner presses Enter.
        OpenShell => fn open_shell(errand: Errand) -> ();

        TypeKeys => fn type_keys(terminal: TerminalId, keys: String) -> ();
        Resize => fn resize(terminal: TerminalId, columns: u16, rows: u16) -> ();
        /// The window has drawn this much output, so more may come.
        Acknowledge => fn acknowledge(terminal: TerminalId, bytes: usize) -> ();
    }

    trait SpendingApi {
        GetSpending => fn spending() -> SpendingView;
        /// Asks where to save it. Returns the place, unless the learner cancelled.
        ExportSpending => fn export_spending() -> Option<String>;
        /// The logs of one run or conversation. With no paths, asks for them.
        ImportLogs => fn import_logs(paths: Vec<String>) -> ();
        DeleteImport => fn delete_import(id: u32) -> ();
    }

    trait DesktopApi {
        SetZoom => fn set_zoom(percent: u32) -> ();
        OpenLink => fn open_link(address: String) -> ();
        ChooseFolder => fn choose_folder() -> Option<String>;
        ChooseFile => fn choose_file() -> Option<String>;
        Reveal => fn reveal(folder: FolderId) -> ();
    }

    trait CourseApi {
        GetLesson => fn lesson(number: u32) -> LessonView;
        Scaffold => fn scaffold(lesson: u32) -> ();
        SaveNote => fn save_note(lesson: u32, step: String, text: String) -> ();
        TickStep => fn tick_step(lesson: u32, step: String, ticked: bool) -> ();
        /// Each term with the number of its lesson.
        GetGlossary => fn glossary() -> Vec<(Term, u32)>;
        OfferLesson => fn offer_lesson(path: String) -> LessonOffer;
        AddLesson => fn add_lesson(path: String, digest: String) -> ();
        RemoveLesson => fn remove_lesson(number: u32) -> ();
        SendStep => fn send_step(lesson: u32, step: String) -> ();
        /// The step's skeleton, or its worked example.
        PlacePart => fn place_part(lesson: u32, step: String, is_example: bool) -> ();
        ConnectServer => fn connect_server(lesson: u32, step: String, is_offline: bool) -> ();
        /// Ticks a step that waits to be asked, or fails with what is still wrong.
        CheckStep => fn check_step(lesson: u32, step: String) -> ();
    }

    trait InstrumentsApi {
        GetFiles => fn files(folder: FolderId) -> FileList;
        OpenFile => fn open_file(folder: FolderId, file: FilePath) -> OpenedFile;
        /// HTML that is safe to show, for the kinds of file that have a preview.
        GetPreview => fn preview(path: String, text: String) -> Option<String>;
        EditFile => fn edit_file(folder: FolderId, file: FilePath, edit: FileEdit) -> ();

        GetLoadout => fn loadout(folder: FolderId) -> LoadoutView;
        GetMemory => fn memory(folder: FolderId) -> Option<MemoryView>;
        GetChecklist => fn checklist(folder: FolderId) -> Checklist;

        /// The commands that the next two would run.
        GetGuards => fn guards(folder: FolderId) -> Vec<String>;
        TryHooks => fn try_hooks(folder: FolderId, probe: Probe) -> HookTrial;
        TryBuiltInSet => fn try_built_in_set(folder: FolderId) -> Vec<BenchRow>;

        GetChecking => fn checking(folder: FolderId) -> CheckingView;
        StartSheet => fn start_sheet(folder: FolderId, plan: SheetPlan) -> SheetId;
        /// Starts it, unless the newest sheet is on the same texts.
        OpenSheet => fn open_sheet(folder: FolderId, plan: SheetPlan) -> ();
        GetSheet => fn sheet(sheet: SheetId) -> MarkSheetView;
        GradeItem => fn grade_item(sheet: SheetId, item: u32, grade: Option<Grade>) -> ();
        NoteItem => fn note_item(sheet: SheetId, item: u32, note: String) -> ();
        DeleteSheet => fn delete_sheet(sheet: SheetId) -> ();

        ScanFile => fn scan(folder: FolderId, path: String) -> Scan;
        /// Into the folder. Returns its name.
        WriteVisibleCopy => fn write_visible_copy(folder: FolderId, path: String) -> String;
    }

    trait LabApi {
        GetOwnExperiments => fn own_experiments() -> Vec<ExperimentSummary>;
        GetExperiment => fn experiment(id: String) -> ExperimentView;
        GetOutlook => fn outlook(plan: Plan) -> Outlook;
        /// Locks the plan, and starts its trials.
        StartExperiment => fn start_experiment(plan: Plan) -> AttemptId;
        /// Newest first.
        GetAttempts => fn attempts(experiment: String) -> Vec<AttemptSummary>;
        GetAttempt => fn attempt(attempt: AttemptId) -> Attempt;
        PauseAttempt => fn pause_attempt(attempt: AttemptId) -> ();
        ResumeAttempt => fn resume_attempt(attempt: AttemptId, budget: Option<Budget>) -> ();
        CancelAttempt => fn cancel_attempt(attempt: AttemptId) -> ();
        ForgetAttempt => fn forget_attempt(attempt: AttemptId) -> ();
        GetTrial => fn trial(attempt: AttemptId, trial: TrialId) -> Vec<TrialRun>;
        Compare => fn compare(attempt: AttemptId, what: Comparison) -> Option<Compared>;
        Amend => fn amend(attempt: AttemptId, criteria: Vec<Criterion>, counts: Vec<Criterion>, reason: String) -> ();
        ScoreAgain => fn score_again(attempt: AttemptId) -> ();
        GetNextToMark => fn next_to_mark(attempt: AttemptId) -> Option<ToMark>;
        /// With no `met`, takes the mark back.
        Mark => fn mark(attempt: AttemptId, trial: TrialId, criterion: String, met: Option<bool>) -> ();

        GetIngredients => fn ingredients(folder: FolderId) -> Ingredients;
        TryCriteria => fn try_criteria(folder: FolderId, run: EntryId, criteria: Vec<Criterion>) -> Vec<Verdict>;
        /// With no `id`, as a new one. Returns its id.
        SaveExperiment => fn save_experiment(id: Option<String>, design: Box<Design>) -> String;
        DeleteExperiment => fn delete_experiment(id: String) -> ();
    }

    trait LedgerApi {
        GetLedger => fn ledger() -> LedgerView;
        GetLedgerEntry => fn ledger_entry(entry: LedgerId) -> LedgerEntryView;
        /// What `Capture` would keep.
        GetExchange => fn exchange(occasion: Occasion) -> Vec<Turn>;
        Capture => fn capture(occasion: Occasion, caption: Caption) -> LedgerId;
        Recaption => fn recaption(entry: LedgerId, caption: Caption) -> ();
        DismissSuggestion => fn dismiss_suggestion(occasion: Occasion) -> ();
        /// Entries that were turned down, with much the same question or the same `change`.
        GetPrecedents => fn precedents(entry: LedgerId, change: String) -> Vec<LedgerRow>;
        /// `folder` is for an entry that has none yet.
        Propose => fn propose(entry: LedgerId, folder: Option<FolderId>, proposal: Box<Proposal>) -> ();
        Measure => fn measure(entry: LedgerId, accepted: Vec<Risk>) -> ();
        Rule => fn rule(entry: LedgerId, status: Status, reason: String) -> ();
        SetServing => fn set_serving(folder: FolderId, on: bool) -> ();
        ExportLedger => fn export_ledger() -> Option<String>;
    }

    trait MeetingApi {
        GetMeeting => fn meeting(query: MeetingQuery) -> MeetingView;
        /// Between two of the query's columns.
        GetWordDiff => fn word_diff(query: MeetingQuery, pair: [usize; 2]) -> Diff;
        GetSlides => fn slides(query: MeetingQuery) -> Vec<Slide>;
        SetFullScreen => fn set_full_screen(on: bool) -> ();
        SaveMeetingNotes => fn save_meeting_notes(lesson: u32, text: String) -> ();
        /// Returns the place, unless the learner cancelled. So do `Share` and `Assign`.
        ExportMeeting => fn export_meeting(query: MeetingQuery, format: Export) -> Option<String>;

        /// Bundles and assignments. With no paths, asks for them.
        AddResults => fn add_results(paths: Vec<String>) -> Arrivals;
        RemoveMember => fn remove_member(lesson: u32, member: String) -> ();
        /// For a member without Reins. With no `member`, a new one.
        TypeIn => fn type_in(lesson: u32, member: Option<String>, name: String, things: BTreeMap<String, String>) -> ();
        SetGroupFolder => fn set_group_folder(path: Option<String>) -> ();

        GetShareChoices => fn share_choices() -> ShareChoices;
        GetSharePreview => fn share_preview(lesson: u32, choices: ShareChoices) -> SharePreview;
        Share => fn share(lesson: u32, choices: ShareChoices, digest: String, to: Destination) -> Option<String>;
        Assign => fn assign(assignment: Assignment, to: Destination) -> Option<String>;
        RemoveAssignment => fn remove_assignment(lesson: u32) -> ();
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

/// News for the page. The first two say that what it shows is out of date.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Everything,
    /// Only the state of this folder's conversation, which changes many times in a run.
    Conversation(FolderId),
    /// Only of work that takes a while.
    LongWork(LongWork),
    /// Files were dropped onto the window, or opened with Reins.
    Dropped(Vec<String>),
}
