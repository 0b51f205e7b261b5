//! What may be concluded from the numbers, in plain words.

use reins_model::lab::{Compared, ConditionResult, Tally};
use reins_model::wording::{dollars, p_value, percent};
use reins_model::{Text, text};

use crate::stats::{self, ALPHA};

/// What these numbers of trials, one for each condition, can and cannot show.
pub fn reach(trials: &[u32]) -> Text {
    let Some(&first) = trials.first() else { return Text::default() };
    let perfect = Tally { passed: first, of: first };
    let rate = percent(1.0 - stats::clopper_pearson(perfect)[0]);
    let alone = text!("stats-reach-alone", perfect, rate);
    let Some(&second) = trials.get(1) else { return alone };
    let against = match stats::closest_telling(first, second) {
        None => text!("stats-reach-never", first, second),
        Some(passed) => text!("stats-reach-gap", perfect, other = Tally { passed, of: second }),
    };
    against.then(alone)
}

pub fn rate(tally: Tally) -> Text {
    let [low, high] = stats::clopper_pearson(tally);
    match (tally.passed, tally.failed()) {
        (_, 0) => text!("stats-rate-no-failure", tally, rate = percent(1.0 - low)),
        (0, _) => text!("stats-rate-no-success", tally, rate = percent(high)),
        _ => text!("stats-rate-between", tally, low = percent(low), high = percent(high)),
    }
}

/// `on` is the title of the one criterion that is compared, if it is not success as a whole.
pub fn comparison(compared: &Compared, titles: [&Text; 2], on: Option<&Text>) -> Text {
    let mut sides = [(titles[0], compared.tallies[0]), (titles[1], compared.tallies[1])];
    if sides[0].1.rate() < sides[1].1.rate() {
        sides.reverse();
    }
    let [(ahead, more), (behind, fewer)] = sides;
    let figures = text!("stats-figures", more, fewer, p = p_value(compared.fisher_p));
    if compared.across_criteria {
        return text!("stats-across-criteria", ahead, behind, figures);
    }
    match (compared.fisher_p < ALPHA, compared.exploratory, on) {
        (false, _, None) => text!("stats-cannot-tell", ahead, behind, figures),
        (false, _, Some(on)) => text!("stats-cannot-tell-on", ahead, behind, figures, on),
        (true, true, None) => text!("stats-unplanned-gap", ahead, behind, figures),
        (true, true, Some(on)) => text!("stats-unplanned-gap-on", ahead, behind, figures, on),
        (true, false, None) => text!("stats-gap", ahead, behind, figures),
        (true, false, Some(on)) => text!("stats-gap-on", ahead, behind, figures, on),
    }
}

/// None unless two conditions have a known cost.
pub fn costs(conditions: &[ConditionResult]) -> Option<Text> {
    let mut known: Vec<_> =
        conditions.iter().filter_map(|it| Some((it.cost_per_trial?, &it.title))).collect();
    known.sort_by(|one, other| one.0.total_cmp(&other.0));
    let [(least, cheapest), .., (most, dearest)] = known[..] else { return None };
    let cost = dollars(most);
    Some(match most / least {
        times @ 1.15..1e6 => {
            text!("stats-costs-differ", dearest, cheapest, cost, times = Text::decimal(times, 1))
        }
        ..1.15 => text!("stats-costs-alike", cost = dollars(least.midpoint(most))),
        _ => return None,
    })
}

/// `compared` holds the planned comparisons, once they are due.
pub fn conclusion(conditions: &[ConditionResult], compared: &[Compared], is_due: bool) -> Text {
    let unscored: u32 = conditions.iter().map(|it| it.unscored).sum();
    match (compared.first(), conditions.iter().find(|it| it.tally().of > 0)) {
        (Some(first), _) => first.sentence.clone(),
        (_, None) if unscored > 0 => text!("stats-awaiting-verdicts", unscored),
        (_, None) => text!("stats-no-trial-yet"),
        (_, Some(first)) => {
            text!("stats-for-condition", title = first.title, finding = rate(first.tally()))
                .then((!is_due).then(|| text!("stats-test-comes-later")))
        }
    }
}

#[cfg(test)]
mod tests {
    use reins_words::english;

    use super::*;

    #[test]
    fn the_reach_of_a_design_is_told_before_it_runs() {
        let reach = |trials: &[u32]| english(&reach(trials));
        assert!(reach(&[3, 3]).starts_with("3 against 3 can never reach p < 0.05"));
        assert!(reach(&[10, 10]).contains("10 of 10 against 5 of 10"));
        assert_eq!(reach(&[5]), "Even 5 of 5 would leave room for a failure rate of 52%.");
        assert_eq!(
            english(&rate("9/9".parse().unwrap())),
            "9 of 9 still allows a failure rate as high as 34%."
        );
    }
}
