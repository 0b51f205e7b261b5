//! A run's tokens: request by request where the logs have that, and else the agent's own sums.

use indexmap::IndexMap;
use reins_model::{RunRecord, Tokens, Usage, text, total_cost};

use crate::event::{Lane, Request};

#[derive(Default)]
pub(super) struct Meter {
    requests: IndexMap<String, Request>,
    totals: IndexMap<String, Vec<Usage>>,
}

impl Meter {
    pub fn add(&mut self, request: Request) {
        let Some(known) = self.requests.get_mut(&request.id) else {
            self.requests.insert(request.id.clone(), request);
            return;
        };
        known.is_in_conversation |= request.is_in_conversation;
        known.lane = known.lane.take().or(request.lane);
        // A priced report is final.
        if known.usage.cost_usd.is_none() && !request.is_partial {
            (known.usage, known.is_partial) = (request.usage, false);
        }
    }

    pub fn set_total(&mut self, conversation: String, usage: Vec<Usage>) {
        self.totals.insert(conversation, usage);
    }

    pub fn fill_in(&self, record: &mut RunRecord, position: impl Fn(&Lane) -> Option<usize>) {
        let own = self.requests.values().filter(|it| it.is_in_conversation && it.lane.is_none());
        record.context =
            own.map(|request| request.usage.tokens.given()).filter(|size| *size > 0).collect();

        let sum = |usage: &[Usage]| usage.iter().map(|it| it.tokens).sum::<Tokens>();
        let cost = |usage: &[Usage]| total_cost(usage.iter().map(|it| it.cost_usd));
        let is_whole = !self.requests.is_empty() && self.requests.values().all(|it| !it.is_partial);
        let advised: Vec<_> = self.requests.values().filter_map(|it| it.advised.as_ref()).collect();
        // Where one price covers two models, the price table tells each one's share.
        let singly = self.requests.values().map(|it| Usage {
            subagent: position(&it.lane),
            cost_usd: it.usage.cost_usd.filter(|_| !advised.contains(&&it.id)),
            ..it.usage.clone()
        });
        let singly = is_whole.then(|| merged(singly));
        let summed =
            (!self.totals.is_empty()).then(|| merged(self.totals.values().flatten().cloned()));
        let (usage, cost_usd) = match (singly, summed) {
            // The sum is the agent's own figure, and the single requests tell who spent it.
            (Some(mut singly), Some(summed)) if sum(&singly) == sum(&summed) => {
                // Only the sum admits that a price was a guess.
                let is_guessed = |model: &str| {
                    summed.iter().any(|it| it.model == model && it.cost_usd.is_none())
                };
                singly
                    .iter_mut()
                    .filter(|it| is_guessed(&it.model))
                    .for_each(|it| it.cost_usd = None);
                (singly, cost(&summed))
            }
            // Each source can miss requests, and neither invents any.
            (singly, summed) => {
                let Some(usage) = singly.into_iter().chain(summed).max_by_key(|it| sum(it).total())
                else {
                    return;
                };
                let is_singly = is_whole && !advised.is_empty() && self.totals.is_empty();
                let paid_for = self.requests.values().filter(|it| it.advised.is_none());
                let cost_usd = if is_singly {
                    total_cost(paid_for.map(|it| it.usage.cost_usd))
                } else {
                    cost(&usage)
                };
                (usage, cost_usd)
            }
        };
        if !record.subagents.is_empty()
            && !usage.is_empty()
            && usage.iter().all(|it| it.subagent.is_none())
            && !is_whole
        {
            record.caveats.push(text!("caveat-tokens-not-split"));
        }
        (record.tokens, record.cost_usd, record.usage) = (Some(sum(&usage)), cost_usd, usage);
    }
}

/// One line for each model and subagent that used anything. The agent's own come first.
fn merged(all: impl Iterator<Item = Usage>) -> Vec<Usage> {
    let mut lines: IndexMap<_, Usage> = IndexMap::new();
    for usage in all.filter(|usage| usage.tokens.total() > 0) {
        let add = |line: &mut Usage| {
            line.tokens = line.tokens + usage.tokens;
            line.cache_write_1h = line.cache_write_1h.saturating_add(usage.cache_write_1h);
            line.cost_usd = total_cost([line.cost_usd, usage.cost_usd]);
        };
        let empty = Usage {
            model: usage.model.clone(),
            subagent: usage.subagent,
            cost_usd: Some(0.0),
            ..Usage::default()
        };
        add(lines.entry((usage.model.clone(), usage.subagent)).or_insert(empty));
    }
    lines.sort_by(|_, a, _, b| a.subagent.cmp(&b.subagent));
    lines.into_values().collect()
}
