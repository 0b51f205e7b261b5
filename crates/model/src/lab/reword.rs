//! Puts other words in place of an experiment's own, as for a reader in another language.

use super::{Attempt, Check, Compared, Criterion, Design, Outlook};
use crate::{Assignment, Text};

/// Gives a phrase's counterpart, or else the phrase.
pub type Change<'a> = &'a dyn Fn(&str) -> String;

pub trait Reword {
    fn reword(&mut self, change: Change);

    #[must_use]
    fn reworded(mut self, change: Change) -> Self
    where
        Self: Sized,
    {
        self.reword(change);
        self
    }
}

macro_rules! reword {
    ($change:ident: $($field:expr),+) => {{ $($field.reword($change);)+ }};
}

impl Reword for String {
    fn reword(&mut self, change: Change) {
        *self = change(self);
    }
}

impl Reword for Text {
    fn reword(&mut self, change: Change) {
        *self = self.map_verbatim(&change);
    }
}

impl<T: Reword> Reword for Vec<T> {
    fn reword(&mut self, change: Change) {
        self.iter_mut().for_each(|it| it.reword(change));
    }
}

impl<T: Reword> Reword for Option<T> {
    fn reword(&mut self, change: Change) {
        self.iter_mut().for_each(|it| it.reword(change));
    }
}

/// A mark's question is part of its hash, so a criterion must have its first words again before it is stored.
impl Reword for Criterion {
    fn reword(&mut self, change: Change) {
        reword!(change: self.title, self.about);
        if let Check::Mark(mark) = &mut self.check {
            mark.question.reword(change);
        }
    }
}

impl Reword for Design {
    fn reword(&mut self, change: Change) {
        reword!(change: self.title, self.question, self.about, self.book, self.criteria, self.counts);
        self.conditions.iter_mut().for_each(|it| reword!(change: it.title, it.about));
    }
}

impl Reword for Assignment {
    fn reword(&mut self, change: Change) {
        reword!(change: self.criteria, self.counts);
    }
}

impl Reword for Compared {
    fn reword(&mut self, change: Change) {
        self.sentence.reword(change);
    }
}

impl Reword for Outlook {
    fn reword(&mut self, change: Change) {
        self.conditions.iter_mut().for_each(|it| reword!(change: it.title, it.about));
        self.risks.iter_mut().for_each(|it| it.1.reword(change));
    }
}

impl Reword for Attempt {
    fn reword(&mut self, change: Change) {
        reword!(change: self.question, self.book, self.criteria, self.counts);
        reword!(change: self.comparisons, self.conclusion, self.costs, self.notes);
        self.change_log.iter_mut().for_each(|it| reword!(change: it.changes, it.effects));
        self.overrulings.iter_mut().for_each(|it| it.change.reword(change));
        for condition in &mut self.conditions {
            condition.title.reword(change);
            condition.weakest.iter_mut().for_each(|it| it.0.reword(change));
            condition.columns.iter_mut().for_each(|it| reword!(change: it.title, it.about));
        }
    }
}
