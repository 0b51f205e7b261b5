//! An agent in a terminal, and the way to type into it safely.

use std::sync::Arc;
use std::time::Duration;

use reins_model::{Mode, Result};

use crate::dialog::Dialog;
use crate::driver::{Driver, Posture};
use crate::drivers::driver;
use crate::launch::Launch;
use crate::sources::Sources;
use crate::terminal::{Output, Size, Terminal};

pub struct Interactive {
    pub terminal: Arc<Terminal>,
    pub sources: Sources,
    driver: &'static dyn Driver,
}

impl Interactive {
    pub async fn start(launch: &Launch, size: Size, output: Output) -> Result<Self> {
        let (sources, invocation) = Sources::start(launch, true).await?;
        let terminal = Arc::new(Terminal::spawn(invocation, size, output)?);
        Ok(Self { terminal, sources, driver: driver(launch.agent) })
    }

    pub fn posture(&self) -> Posture {
        self.terminal.screen(|screen| self.driver.posture(screen))
    }

    pub fn dialog(&self) -> Option<Dialog> {
        self.terminal.screen(Dialog::on)
    }

    pub fn mode_shown(&self) -> Option<Mode> {
        let is_at_input =
            |screen: &vt100::Screen| self.driver.posture(screen) != Posture::Elsewhere;
        self.terminal
            .screen(|screen| self.driver.mode_shown(screen).filter(|_| is_at_input(screen)))
    }

    /// Types an instruction and enters it. In a permission prompt Enter means Yes, so the screen is
    /// checked before each part. False if it was not entered.
    pub fn submit(&self, text: &str) -> bool {
        keys_for(text).into_iter().all(|keys| {
            let is_ready = self.posture() == Posture::Ready;
            if is_ready {
                self.terminal.send(keys);
            }
            is_ready
        })
    }

    /// The last lines on the screen, which say why a program left.
    pub fn last_words(&self) -> String {
        self.terminal.wait_until_settled(Duration::from_millis(500));
        let screen = self.terminal.screen(vt100::Screen::contents);
        let lines: Vec<_> = screen.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        lines[lines.len().saturating_sub(3)..].join(" ")
    }
}

/// Those that paste an instruction into an agent's empty box, and those that enter it.
pub fn keys_for(instruction: &str) -> [String; 2] {
    const CLEAR_LINE: &str = "\x15";
    // On Windows, Codex takes an Enter that follows a paste at once for a part of it. End sets the two apart.
    const ENTER: &str = if cfg!(windows) { "\x1b[F\r" } else { "\r" };
    [format!("{CLEAR_LINE}\x1b[200~{}\x1b[201~", as_plain_text(instruction)), ENTER.to_owned()]
}

/// A control character could end the paste early, and turn the rest into key presses.
fn as_plain_text(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.chars().filter(|c| !c.is_control() || matches!(c, '\n' | '\t')).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_instruction_cannot_press_keys() {
        assert_eq!(super::as_plain_text("정리\r\nthis\x1b[201~\r\x03"), "정리\nthis[201~\n");
    }
}
