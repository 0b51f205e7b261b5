//! Keeps the explanation of a permission prompt in step with the screen.

use reins_agent::{Account, Dialog, Intended, Launch};
use reins_model::{ExplainedCall, Prompt};

use crate::host::Host;
use crate::instruments::Instruments;

/// The follower asks fifty times a second, so a call is explained only when it changes.
#[derive(Default)]
pub(super) struct Explainer {
    subjects: Vec<Intended>,
    calls: Vec<ExplainedCall>,
}

impl Explainer {
    pub fn prompt(
        &mut self,
        asking: Option<(Dialog, &Account)>,
        host: &Host,
        launch: &Launch,
    ) -> Option<Prompt> {
        let subjects = asking
            .as_ref()
            .map(|(dialog, run)| dialog.subjects(run.waiting_calls()))
            .unwrap_or_default();
        if subjects != self.subjects {
            let instruments = Instruments::new(host, launch.agent);
            self.calls =
                subjects.iter().map(|it| instruments.explain(&launch.folder, it)).collect();
            self.subjects = subjects;
        }
        let (dialog, _) = asking.filter(|_| !self.calls.is_empty())?;
        Some(Prompt { calls: self.calls.clone(), choices: dialog.choices })
    }
}
