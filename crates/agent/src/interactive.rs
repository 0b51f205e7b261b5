//! An agent in a terminal, with the listener and the observer that follow it.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use reins_model::{Problem, Result};

use crate::driver::{Driver, Launch, Observer, Reporting};
use crate::event::Observed;
use crate::listener::{Gate, Listener, Report};
use crate::terminal::{Output, Size, Terminal};

/// What the agent's screen shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Posture {
    /// Its input box, with nothing going on.
    Ready,
    Working,
    /// Anything else: a permission prompt, a menu, or a screen that we do not know.
    Elsewhere,
}

pub struct Interactive {
    pub terminal: Arc<Terminal>,
    driver: &'static dyn Driver,
    observer: Box<dyn Observer>,
    listener: Listener,
}

impl Interactive {
    pub async fn start(
        driver: &'static dyn Driver,
        launch: &Launch,
        hook_program: &Path,
        size: Size,
        output: Output,
    ) -> Result<Self> {
        let listener = Listener::start().await;
        let listener = listener.map_err(|error| Problem::io("listen for the agent", &error))?;
        let reporting = Reporting { listener_url: &listener.url, hook_program };
        let terminal = Terminal::spawn(launch.invocation(driver, Some(reporting))?, size, output)?;
        Ok(Self {
            terminal: Arc::new(terminal),
            driver,
            observer: driver.observer(launch),
            listener,
        })
    }

    /// Collects the telemetry that has come, and any instruction that waits at its gate.
    pub fn reports(&mut self, patience: Duration) -> (Vec<Observed>, Option<(Observed, Gate)>) {
        let first = self.listener.reports.recv_timeout(patience).ok();
        let (mut seen, mut waiting) = (Vec::new(), None);
        for report in first.into_iter().chain(self.listener.reports.try_iter()) {
            match report {
                Report::Telemetry(batch) => seen.extend(self.observer.telemetry(&batch)),
                Report::Hook(payload, gate) => match self.observer.hook(&payload) {
                    None => gate.answer(Ok(())),
                    Some(instruction) => {
                        waiting = Some((instruction, gate));
                        break;
                    }
                },
            }
        }
        (seen, waiting)
    }

    pub fn logged(&mut self) -> Vec<Observed> {
        self.observer.logged()
    }

    pub fn posture(&self) -> Posture {
        self.terminal.screen(|screen| self.driver.posture(screen))
    }

    /// Types an instruction and enters it. In a permission prompt Enter means Yes, so the screen is
    /// checked before each part. False if it was not entered.
    pub fn submit(&self, text: &str) -> bool {
        const CLEAR_LINE: &str = "\x15";
        let parts =
            [format!("{CLEAR_LINE}\x1b[200~{}\x1b[201~", as_plain_text(text)), "\r".to_owned()];
        parts.into_iter().all(|keys| {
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
