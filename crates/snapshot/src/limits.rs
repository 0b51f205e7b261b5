//! How much a practice folder may hold, and what is left out when a run has made it hold more.

use std::iter::Sum;

use reins_model::wording;

use crate::scan::Seen;
use crate::state::{Node, State};

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub files: u64,
    pub bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { files: 100_000, bytes: 2 << 30 }
    }
}

/// What a snapshot does about a folder that is past a limit, or gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oversize {
    /// Before an agent is let in.
    Refuse,
    /// Afterwards, when undo must work whatever happened: the largest new things go unsaved.
    LeaveOut,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Weight {
    pub files: u64,
    pub bytes: u64,
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), |sum, weight| Self {
            files: sum.files + weight.files,
            bytes: sum.bytes.saturating_add(weight.bytes),
        })
    }
}

pub(crate) fn weigh(found: &[Seen]) -> Weight {
    found.iter().map(Seen::weight).sum()
}

impl Limits {
    /// The limit that `weight` passes, in words.
    pub(crate) fn passed_by(self, weight: Weight) -> Option<String> {
        if weight.files > self.files {
            Some(wording::count(self.files as usize, "file"))
        } else if weight.bytes <= self.bytes {
            None
        } else if self.bytes.is_multiple_of(1 << 30) {
            Some(format!("{} GiB", self.bytes >> 30))
        } else {
            Some(wording::size(self.bytes))
        }
    }

    /// Marks the heaviest new files and folders as skipped, until the rest is within the limits.
    /// What `previous` held is always kept, so that a restore is free to replace it.
    pub(crate) fn trim(self, mut found: Vec<Seen>, previous: &State) -> Vec<Seen> {
        let mut newcomers = Vec::new();
        let mut start = 0;
        while let Some(top) = found.get(start) {
            let mut end = start + 1;
            if matches!(previous.get(&top.path), None | Some(Node::Skipped(_))) {
                end += found[end..].partition_point(|seen| top.path.contains(&seen.path));
                newcomers.push((start..end, weigh(&found[start..end])));
            }
            start = end;
        }

        let mut total = weigh(&found);
        let share = |it: &Weight| {
            (it.files as f64 / self.files as f64).max(it.bytes as f64 / self.bytes as f64)
        };
        newcomers.sort_by(|a, b| share(&b.1).total_cmp(&share(&a.1)));
        let mut kept = vec![true; found.len()];
        for (range, weight) in newcomers {
            let Some(limit) = self.passed_by(total) else { break };
            let helps = if total.files > self.files { weight.files } else { weight.bytes };
            // A file that grew past the limit by itself is no reason to skip every small new one.
            if helps == 0 || total.files <= self.files && share(&weight) < 0.001 {
                continue;
            }
            total = Weight { files: total.files - weight.files, bytes: total.bytes - weight.bytes };
            let top = &mut found[range.start];
            *top = Seen::skipped(top.path.clone(), format!("it takes the folder past {limit}"));
            kept[range.start + 1..range.end].fill(false);
        }
        found.into_iter().zip(kept).filter_map(|(seen, kept)| kept.then_some(seen)).collect()
    }
}
