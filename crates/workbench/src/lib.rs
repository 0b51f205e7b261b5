//! The use cases of Reins, in layers. Each uses only those before it:
//!
//! `host`, `folders`, `runs`, `instruments`, `experiments`, `ledger`, `progress`, `chores`, `meetings`, `live`.
//!
//! [`Workbench`] leads to those that both programs use. [`WindowBackend`] adds what only a window has.

mod chores;
mod diagnostics;
mod diff;
mod disk;
mod experiments;
mod folders;
mod host;
mod instruments;
mod language;
mod ledger;
mod live;
mod manual;
mod meetings;
mod prices;
mod progress;
mod runs;
mod scripts;
mod signals;
mod workbench;

pub use disk::write_whole;
pub use experiments::{Claim, Lab, Unfinished};
pub use folders::Asking;
pub use host::{Setup, words_of_this_process};
pub use instruments::{Instruments, check_quotes, guard, scan};
pub use ledger::{Ledger, as_markdown, read_proposal};
pub use live::{Desktop, WindowBackend};
pub use meetings::{Meeting, Meetings};
pub use progress::CourseReport;
pub use reins_agent::{Environment, ask_for_reminder, keep_watch, relay_status_line, report_hook};
pub use reins_judge::{sentences, stats};
pub use reins_snapshot::ProgressReport;
pub use runs::OneShot;
pub use signals::asked_to_quit;
pub use workbench::Workbench;
