//! Lessons and experiments: loading and checking them. It has no database, and starts no process.

mod cases;
mod catalogue;
mod course;
mod experiment;
pub mod faults;
mod files;
mod gaps;
mod guide;
mod lesson;
mod origin;
mod programs;
pub mod scripts;

pub use cases::Tried;
pub use catalogue::Catalogue;
pub use course::Course;
pub use experiment::Experiment;
pub use files::Files;
pub use lesson::{
    AgendaItem, Bring, LeaderNotes, Lesson, OWN_SCRIPT, Show, Showing, Step, line_start,
};
pub use origin::{Located, Origin, read_scripts};
pub use programs::could_run;
