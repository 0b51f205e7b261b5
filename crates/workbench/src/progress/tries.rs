//! Which runs were tries at which step.

use std::collections::{HashMap, HashSet};

use reins_course::Step;
use reins_model::{Outcome, Task, wording};
use reins_records::EntryRow;

/// For each step's id, the positions of its tries among `entries`. A run in the learner's own words, which
/// no step sent, counts for the first step that was open then, if it did some work and shows what that step expects.
pub(super) fn tries<'a>(
    steps: &[&'a Step],
    is_ticked: impl Fn(&Step) -> bool,
    entries: &[EntryRow],
) -> HashMap<&'a str, Vec<usize>> {
    let (mut tries, mut met) = (HashMap::<_, Vec<_>>::new(), HashSet::new());
    let asking = || {
        steps.iter().filter_map(|step| match &step.task {
            Task::Instruct { instruction, .. } => Some((*step, instruction)),
            _ => None,
        })
    };
    for (position, entry) in entries.iter().enumerate().filter(|it| it.1.after.is_some()) {
        let Some(run) = entry.run().filter(|it| it.outcome != Outcome::CouldNotRun) else {
            continue;
        };
        // What the learner typed meanwhile follows after an empty line.
        let has_words = |instruction: &str| {
            run.instruction.split("\n\n").any(|it| wording::same_words(it, instruction))
        };
        let own = asking().filter(|(step, instruction)| {
            run.step.as_ref() == Some(&step.id) || has_words(instruction)
        });
        let mut own: Vec<_> = own.map(|it| it.0).collect();
        // Of two steps with the same words, it is a failed try only at the one that it was meant for.
        let is_for =
            |step: &&Step| run.step.as_ref() == Some(&step.id) || step.expect.is_met_by(run);
        if own.iter().any(is_for) {
            own.retain(is_for);
        }
        if own.is_empty() && run.step.is_none() && !run.tool_calls.is_empty() {
            let open = asking().map(|it| it.0).find(|it| !met.contains(&it.id) && !is_ticked(it));
            own.extend(open.filter(|it| it.expect.is_met_by(run)));
        }
        for step in own {
            tries.entry(step.id.as_str()).or_default().push(position);
            met.extend(step.expect.is_met_by(run).then_some(&step.id));
        }
    }
    tries
}
