//! Both agents' rules, skills, hooks and permissions. Their formats stop here.
//!
//! A [`Harness`] lists, adds and removes the parts in one folder. A [`Scene`] also takes in the
//! learner's own, and tells what the agent would load and what it would ignore. Neither starts a process.

mod checklist;
mod fault;
mod guard;
mod hook;
mod hook_calls;
mod layout;
mod loadout;
mod parts;
mod permissions;
mod scene;
mod settings;
mod settings_file;
mod spelling;

pub use guard::Guard;
pub use hook::Hook;
pub use hook_calls::{Exit, HookCall, Start};
pub use layout::{Layout, command_line, live_name};
pub use parts::{Harness, Named, entries};
pub use scene::Scene;
pub use settings_file::{items, read_settings, table};
