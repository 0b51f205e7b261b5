//! The group across its meetings: who is where, and what is still to come in.

use reins_model::{Joint, Result, Text, text, wording};

use super::Meetings;
use super::lineup::{Meeting, Seat};

pub struct Weeks {
    /// One for each lesson, with only those who have something for it.
    pub(super) meetings: Vec<Meeting>,
    /// The position of the coming one.
    pub(super) coming: usize,
    /// Whether the learner has shared for it.
    has_shared: bool,
}

pub(super) struct Person<'a> {
    pub label: &'a str,
    /// One for each meeting.
    pub seats: Vec<Option<&'a Seat>>,
}

impl Person<'_> {
    /// Namesakes have a number in their labels, which an assignment need not have.
    fn goes_by(&self, name: &str) -> bool {
        let latest = self.seats.iter().flatten().next_back();
        is_named(name, self.label)
            || latest.is_some_and(|it| is_named(name, &it.opened.bundle.member.name))
    }
}

impl Meetings<'_> {
    pub(crate) fn weeks(&self, coming: u32) -> Result<Weeks> {
        let course = self.host.course();
        course.lesson(coming)?;
        let mut meetings = course
            .lessons()
            .iter()
            .map(|it| self.of_group(it.number))
            .collect::<Result<Vec<_>>>()?;
        meetings
            .iter_mut()
            .for_each(|it| it.seats.retain(|seat| !seat.is_me || !seat.opened.bundle.is_empty()));
        let has_shared = self.has_ever_shared(coming)?;
        Ok(Weeks {
            coming: meetings.iter().position(|it| it.lesson() == coming).unwrap_or(0),
            meetings,
            has_shared,
        })
    }
}

/// Whoever is typed in gets a new id each week, and so goes by her name.
fn is_same(one: &Seat, other: &Seat) -> bool {
    let [one, other] = [one, other].map(|it| &it.opened.bundle.member);
    one.id == other.id || (one.typed || other.typed) && is_named(&one.name, &other.name)
}

fn is_named(one: &str, other: &str) -> bool {
    super::archive::tidy_name(one).to_lowercase() == other.to_lowercase()
}

impl Weeks {
    /// Each under her latest name. One who is only named in a coming assignment has no seat.
    pub(super) fn people(&self) -> Vec<Person<'_>> {
        let mut people: Vec<Person> = Vec::new();
        let unseated = |label| Person { label, seats: vec![None; self.meetings.len()] };
        for (week, meeting) in self.meetings.iter().enumerate() {
            for seat in &meeting.seats {
                let is_her = |it: &Person| {
                    it.seats[week].is_none()
                        && it.seats.iter().flatten().any(|it| is_same(it, seat))
                };
                let position = people.iter().position(is_her).unwrap_or_else(|| {
                    people.push(unseated(""));
                    people.len() - 1
                });
                (people[position].label, people[position].seats[week]) = (&seat.label, Some(seat));
            }
        }
        for share in self.meetings[self.coming].assignments.iter().flat_map(|it| &it.shares) {
            if !people.iter().any(|it| it.goes_by(&share.member)) {
                people.push(unseated(&share.member));
            }
        }
        people.sort_by_key(|it| it.label.to_lowercase());
        people
    }

    /// For the coming meeting.
    pub(super) fn missing_from(&self, person: &Person) -> Vec<Text> {
        let (meeting, seat) = (&self.meetings[self.coming], person.seats[self.coming]);
        let mut missing = match seat {
            None => vec![text!("weeks-nothing-yet")],
            Some(seat) => {
                let [_, things] = meeting.brought_and_missing(seat);
                let unshared = (seat.is_me && !self.has_shared).then(|| text!("weeks-not-shared"));
                unshared
                    .into_iter()
                    .chain((!things.is_empty()).then(|| {
                        text!(
                            "weeks-not-brought",
                            things = Text::list(Joint::Commas, things.iter().map(wording::quoted))
                        )
                    }))
                    .collect()
            }
        };
        let trials = meeting.trials();
        for assignment in &meeting.assignments {
            let Some(share) = assignment.shares.iter().find(|it| person.goes_by(&it.member)) else {
                continue;
            };
            let is_in = |condition: &String| {
                let own = trials.iter().filter(|it| {
                    seat.is_some_and(|seat| std::ptr::eq(seat, it.seat))
                        && it.trial.passed.is_some()
                });
                let assigned = own.filter(|it| {
                    it.attempt.experiment == assignment.experiment
                        && it.attempt.locked_ms >= assignment.made_ms
                });
                (assigned.filter(|it| it.condition.name == *condition).count() as u32)
                    .min(share.trials)
            };
            let (done, all) = (
                assignment.conditions.iter().map(is_in).sum::<u32>(),
                share.trials * assignment.conditions.len() as u32,
            );
            let title = meeting
                .design(&assignment.experiment)
                .map_or(&assignment.experiment, |it| &it.title);
            missing.extend((done < all).then(|| text!("weeks-trials-missing", title, done, all)));
        }
        missing
    }
}
