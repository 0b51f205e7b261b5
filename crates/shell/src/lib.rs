//! What a Bash or PowerShell command would do, as far as its text tells. It runs nothing, and reads no file.
//!
//! Every branch counts as taken. Whatever is not understood becomes a deed of its own, so that an
//! empty list never stands for "not looked at".

mod bash;
mod cmdlets;
mod deed;
mod options;
mod powershell;
mod programs;
mod walk;
mod word;

use reins_model::Shell;

pub use crate::deed::{Deed, Target};
use crate::walk::Walk;

/// In the command's own order. `start` is the folder that it starts in, if that is known.
pub fn deeds(command: &str, shell: Shell, start: Option<&str>) -> Vec<Deed> {
    let mut walk = Walk::new(start, |walk, command, shell| match shell {
        Shell::Bash => bash::read(walk, command),
        Shell::PowerShell => powershell::read(walk, command),
    });
    walk.through(command, shell);
    walk.deeds
}
