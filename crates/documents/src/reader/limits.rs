//! Bounds on the work that one document can cause.

use std::io::Read;

use reins_model::Result;

use super::refusal;

pub const LARGEST_DOCUMENT: u64 = 50_000_000;
pub const LARGEST_UNPACKED: usize = 200_000_000;
pub const DEEPEST_NESTING: usize = 1000;
pub const MOST_FINDINGS: usize = 5000;

/// Counts unpacked bytes.
#[derive(Default)]
pub struct Allowance {
    spent: usize,
}

impl Allowance {
    pub fn left(&self) -> usize {
        LARGEST_UNPACKED.saturating_sub(self.spent)
    }

    pub fn read_all(&mut self, source: impl Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let outcome = source.take(self.left() as u64 + 1).read_to_end(&mut bytes);
        self.spend(bytes.len())?;
        outcome.map(|_| bytes).map_err(|_| refusal::damaged())
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > LARGEST_UNPACKED {
            Err(refusal::unpacks_too_large(LARGEST_UNPACKED))
        } else {
            Ok(())
        }
    }
}
