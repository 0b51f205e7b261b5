//! The types that cross a boundary: between crates, into the database, or over to the window.
//!
//! Nothing here does I/O, so the crate builds for WebAssembly too.

mod allowance;
pub mod api;
mod changes;
mod chores;
mod cost;
mod course;
mod diff;
mod folder;
mod instruments;
pub mod lab;
pub mod ledger;
mod materials;
mod meeting;
mod overview;
mod part;
mod private;
mod problem;
mod prompt;
mod relative_path;
mod reports;
mod run;
mod self_check;
mod sheets;
mod text;
pub mod wording;

pub use allowance::*;
pub use changes::*;
pub use chores::*;
pub use cost::*;
pub use course::*;
pub use diff::*;
pub use folder::*;
pub use instruments::*;
pub use materials::*;
pub use meeting::*;
pub use overview::*;
pub use part::*;
pub use private::*;
pub use problem::*;
pub use prompt::*;
pub use relative_path::*;
pub use reports::*;
pub use run::*;
pub use self_check::*;
pub use sheets::*;
pub use text::*;

/// Milliseconds since 1970, in UTC.
pub type Millis = i64;
