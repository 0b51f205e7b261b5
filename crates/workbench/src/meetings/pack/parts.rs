//! The parts that the learner wrote, as a bundle has them.

use reins_model::{EntryId, Result, text};

use super::{Packer, is_barred};
use crate::meetings::bundle::SharedPart;
use crate::meetings::topics::title_of_part;
use crate::progress::{Lessons, OwnPart};

impl Packer<'_> {
    /// `number_of` gives a run's number in the bundle.
    pub(super) fn parts(&mut self, number_of: impl Fn(EntryId) -> Option<u32>) -> Result<()> {
        for own in Lessons::new(self.host).own_parts(self.lesson)? {
            let OwnPart { step, part, name, agent, is_example, is_from_own_folder, run, mut files } =
                own;
            files.retain(|(path, text)| !is_barred(path) && !self.personal_rules.contains(text));
            // A project may have several in one step.
            let key = match is_from_own_folder && !name.is_empty() {
                true => format!("part-{step}-{}", name.replace('/', "-")),
                false => format!("part-{step}"),
            };
            let label = text!("offer-part", part = title_of_part(self.lesson, &step, part, &name));
            let caution = is_from_own_folder.then(|| text!("offer-own-folder"));
            if files.is_empty() || !self.offer(key, label, caution) {
                continue;
            }
            let files = files
                .iter()
                .map(|(path, text)| (self.clean(path).into(), self.store(self.clean(text).into())));
            let (files, name) = (files.collect(), self.clean(&name));
            let run = run.and_then(&number_of);
            self.packed.bundle.parts.push(SharedPart {
                step,
                part,
                name,
                agent,
                is_example,
                run,
                files,
            });
        }
        Ok(())
    }
}
