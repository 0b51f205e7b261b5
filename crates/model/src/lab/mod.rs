//! Experiments: their design, the plan for one attempt at them, and its results.

mod check;
mod check_in_words;
mod design;
mod form;
mod plan;
mod results;
mod reword;

pub use check::*;
pub use design::*;
pub use form::*;
pub use plan::*;
pub use results::*;
pub use reword::Reword;

/// What is left at its default is not written, so that a new field changes no stored hash.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
