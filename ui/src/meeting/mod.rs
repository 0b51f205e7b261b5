//! A lesson's meeting. The workbench draws its tables and plots; these are the controls around them.

mod arrivals;
mod assignment;
mod assignment_form;
mod leader;
mod share;
mod side_by_side;
mod slides;
mod trying;
mod weeks;

use leptos::prelude::*;
use reins_model::api::{ExportMeeting, GetMeeting, SaveMeetingNotes};
use reins_model::ledger::Occasion;
use reins_model::{
    Code, Destination, Export, Joint, LessonView, MeetingQuery, MeetingView, Problem, Text, Topic,
};

pub use self::arrivals::add_results;
use self::assignment::AssignmentCards;
use self::share::once_approved;
use self::side_by_side::{RunControls, SideBySide};
use self::trying::Invitation;
pub use self::weeks::Weeks;
use crate::app::{Screen, app, fetch};
use crate::widgets::{Trouble, after_a_pause, saved_in, when_loaded};
use crate::words::say;

#[derive(Clone, Copy)]
pub struct Room {
    lesson: Memo<LessonView>,
    query: RwSignal<MeetingQuery>,
    meeting: Memo<MeetingView>,
    /// The page and the last slide both show them.
    notes: RwSignal<String>,
}

impl Room {
    fn number(self) -> u32 {
        self.query.read_untracked().lesson
    }

    /// A button for each place that a file for the group can go to.
    fn destinations(
        self,
        is_off: Signal<bool>,
        send: impl Fn(Destination) + Copy + 'static,
    ) -> AnyView {
        let has_folder = self.meeting.read_untracked().group_folder.is_some();
        let button = move |to, label, is_main: bool| view! { <button class:go=is_main disabled=is_off on:click=move |_| send(to)>{label}</button> };
        view! {
            <div class="row wrap">
                {has_folder.then(|| button(Destination::GroupFolder, t!("room-to-group-folder"), true))}
                {button(Destination::File, t!("room-to-file"), !has_folder)}
            </div>
        }
        .into_any()
    }

    fn opener(self, dialog: fn(Self) -> AnyView) -> impl Fn(leptos::ev::MouseEvent) {
        let app = app();
        move |_| app.open(move || dialog(self))
    }
}

#[component]
pub fn Meeting(lesson: Memo<LessonView>) -> impl IntoView {
    let query = RwSignal::new(MeetingQuery {
        lesson: lesson.read_untracked().number,
        ..MeetingQuery::default()
    });
    let app = app();
    // Its dialogs show what goes with it.
    on_cleanup(move || app.dialog.set(None));
    when_loaded(fetch(move || GetMeeting { query: query.get() }), move |meeting| {
        let notes = RwSignal::new(meeting.get_untracked().notes);
        view! { <Shown room=Room { lesson, query, meeting, notes } /> }
    })
}

#[component]
fn Shown(room: Room) -> impl IntoView {
    let Room { query, meeting, .. } = room;
    let (html, is_sample) =
        (Memo::new(move |_| meeting.read().html.clone()), move || query.read().samples);
    let show_samples = move |samples| {
        move |_| {
            query.set(MeetingQuery { lesson: room.number(), samples, ..MeetingQuery::default() })
        }
    };
    let topic = move |(topic, title): (Topic, String)| {
        let is_chosen = (meeting.read().topic == topic).to_string();
        let choose = move |_| query.update(|it| (it.topic, it.file) = (Some(topic.clone()), None));
        view! { <button class="chip" aria-pressed=is_chosen on:click=choose>{title}</button> }
    };
    let app = app();
    let present = move |_| {
        let open = move || app.open(move || slides::dialog(room));
        if is_sample() { open() } else { once_approved(app, room.number(), open) }
    };
    let trouble = |problem: Problem| match problem.code {
        Code::Busy => {
            view! { <p class="notice info" role="status">{say(&problem.in_words())}</p> }.into_any()
        }
        _ => view! { <Trouble problem /> }.into_any(),
    };
    view! {
        <div class="page">
            <div class="stack wide meeting">
                <div class="row wrap actions">
                    <p class="grow soft one-line">
                        {move || say(&Text::list(Joint::Commas, meeting.read().members.iter().map(|it| &it.label)))}
                    </p>
                    <Show when=move || meeting.read().has_leader_notes>
                        <button on:click=room.opener(leader::dialog)>{t!("room-leader-notes")}</button>
                    </Show>
                    <Show when=move || !is_sample()>
                        <button on:click=move |_| app.screen.set(Screen::Weeks(room.number()))>{t!("room-weeks")}</button>
                        <button on:click=room.opener(assignment_form::dialog)>{t!("room-assign")}</button>
                        <button on:click=room.opener(arrivals::dialog)>{t!("room-add-results")}</button>
                        <button on:click=room.opener(share::dialog)>{t!("room-share")}</button>
                    </Show>
                    <button class="go" on:click=present>{t!("room-present")}</button>
                </div>
                <Show when=is_sample>
                    <div class="notice info row">
                        <p class="grow">{t!("room-sample-about")}</p>
                        <button on:click=show_samples(false)>{t!("room-leave-sample")}</button>
                    </div>
                </Show>
                <Show when=move || !is_sample() && meeting.read().members.len() == 1>
                    <div class="notice info row">
                        <p class="grow">{move || if meeting.read().group_folder.is_some() { t!("room-alone-watching") } else { t!("room-alone") }}</p>
                        <Show when=move || meeting.read().has_samples><button on:click=show_samples(true)>{t!("room-see-sample")}</button></Show>
                    </div>
                </Show>
                {move || meeting.get().troubles.into_iter().map(trouble).collect_view()}
                <AssignmentCards room />
                <div class="row wrap topics">{move || meeting.get().topics.into_iter().map(topic).collect_view()}</div>
                <Show when=move || matches!(meeting.read().topic, Topic::Step(_) | Topic::OtherRuns)><RunControls room /></Show>
                <Invitation room />
                <div class="stack" inner_html=html></div>
                <SideBySide room />
                <Show when=move || meeting.read().topic == Topic::Discussion && !is_sample()>
                    <div class="card stack"><h2>{t!("agenda-notes")}</h2><Notes room /></div>
                </Show>
                <div class="row wrap exports">
                    <span class="soft">{t!("room-export")}</span>
                    {export_button(t!("room-export-html"), query.into(), Export::Html)}
                    {export_button(t!("room-export-csv"), query.into(), Export::Csv)}
                    <Show when=move || !is_sample() && meeting.read().has_samples && (meeting.read().members.len() > 1)>
                        <button class="end" on:click=show_samples(true)>{t!("room-see-sample")}</button>
                    </Show>
                </div>
            </div>
        </div>
    }
}

#[component]
fn Notes(room: Room) -> impl IntoView {
    let (app, send, lesson) = (app(), after_a_pause(), room.number());
    let save = move |event| {
        room.notes.set(event_target_value(&event));
        send(SaveMeetingNotes { lesson, text: room.notes.get() });
    };
    let keep = move |_| {
        let open = move |()| crate::ledger::capture(app, Occasion::Meeting(lesson));
        app.act_then(SaveMeetingNotes { lesson, text: room.notes.get() }, open)
    };
    view! {
        <textarea
            rows="10"
            aria-label=t!("agenda-notes")
            placeholder=t!("room-notes-hint")
            prop:value=room.notes
            on:input=save
            // An export may follow sooner than the pause.
            on:change=move |_| app.act(SaveMeetingNotes { lesson, text: room.notes.get() })
        ></textarea>
        <div><button disabled=move || room.notes.read().trim().is_empty() on:click=keep>{t!("room-keep-notes")}</button></div>
    }
}

fn export_button(label: String, query: Signal<MeetingQuery>, format: Export) -> impl IntoView {
    let (app, place) = (app(), RwSignal::new(None));
    let export = move || {
        app.act_then(ExportMeeting { query: query.get_untracked(), format }, move |it| {
            place.set(it)
        })
    };
    let click = move |_| match query.read().samples || format == Export::LeaderNotes {
        true => export(),
        false => once_approved(app, query.read().lesson, export),
    };
    view! { <button on:click=click>{label}</button>{saved_in(place)} }
}
