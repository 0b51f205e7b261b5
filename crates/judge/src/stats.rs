//! Statistics of successes out of trials. Intervals are two-sided, at 95%.

use reins_model::lab::{Rate, Repeats, Tally};
use statrs::distribution::{Beta, ContinuousCDF, Normal};
use statrs::function::factorial::ln_binomial;

pub const ALPHA: f64 = 0.05;

pub fn rate(tally: Tally) -> Rate {
    Rate { tally, interval: clopper_pearson(tally) }
}

pub fn clopper_pearson(tally: Tally) -> [f64; 2] {
    let low_end = |successes: u32, failures: u32| {
        // With no success there is no such distribution, and the interval reaches the end.
        Beta::new(successes.into(), f64::from(failures) + 1.0)
            .map_or(0.0, |beta| quantile(&beta, ALPHA / 2.0))
    };
    [low_end(tally.passed, tally.failed()), 1.0 - low_end(tally.failed(), tally.passed)]
}

/// By halving, which is exact to the last digits even for the most lopsided counts.
fn quantile(beta: &Beta, share: f64) -> f64 {
    let halve = |(low, high): (f64, f64), _| match low.midpoint(high) {
        middle if beta.cdf(middle) < share => (middle, high),
        middle => (low, middle),
    };
    (0..60).fold((0.0, 1.0), halve).1
}

pub fn wilson(tally: Tally) -> [f64; 2] {
    let z = Normal::standard().inverse_cdf(1.0 - ALPHA / 2.0);
    let low_end = |successes: u32| {
        let (c, n) = (f64::from(successes), f64::from(tally.of));
        let spread = z * (c * (n - c) / n + z * z / 4.0).sqrt();
        if successes == 0 { 0.0 } else { (c + z * z / 2.0 - spread) / (n + z * z) }
    };
    [low_end(tally.passed), 1.0 - low_end(tally.failed())]
}

/// Unbiased estimates, from drawing `k` of the trials. None unless there are that many.
pub fn repeats(tally: Tally, k: u32) -> Option<Repeats> {
    let all_among = |some: u32| {
        let draws = (0..k).map(|at| f64::from(some.saturating_sub(at)) / f64::from(tally.of - at));
        draws.product::<f64>()
    };
    (1..=tally.of).contains(&k).then(|| Repeats {
        k,
        pass_at_k: 1.0 - all_among(tally.failed()),
        pass_hat_k: all_among(tally.passed),
        pass_hat_k_at_worst: clopper_pearson(tally)[0].powf(k.into()),
    })
}

/// Fisher's exact test, two-sided: the chance of a table that is no likelier than this one.
pub fn fisher(one: Tally, other: Tally) -> f64 {
    let [in_one, in_other, passed] = [one.of, other.of, one.passed + other.passed].map(u64::from);
    let ln_chance = |of_one: u64| {
        ln_binomial(in_one, of_one) + ln_binomial(in_other, passed - of_one)
            - ln_binomial(in_one + in_other, passed)
    };
    // A mirror image is as likely, though rounding may say otherwise.
    let seen = ln_chance(one.passed.into()) + 1e-7;
    let tables = (passed.saturating_sub(in_other)..=passed.min(in_one)).map(ln_chance);
    let (rarer, likelier): (Vec<_>, Vec<_>) = tables.partition(|chance| *chance <= seen);
    if likelier.is_empty() { 1.0 } else { rarer.into_iter().map(f64::exp).sum() }
}

/// Fisher's test for several rows: the chance that one rate for all gives a table no likelier than this one.
/// It is estimated from shuffles with a fixed seed, as there may be too many tables to list.
pub fn same_rate(rows: &[Tally]) -> f64 {
    const SHUFFLES: usize = 10_000;
    const MOST_STEPS: usize = 5_000_000;
    let of_row = |row: &Tally| (0..row.of).map(|at| at < row.passed).collect::<Vec<_>>();
    let mut results: Vec<bool> = rows.iter().flat_map(of_row).collect();
    if rows.len() < 2 || results.iter().all(|it| *it == results[0]) {
        return 1.0;
    }
    let ln_ways = |results: &[bool]| {
        let mut results = results.iter();
        let passed = |row: &Tally| results.by_ref().take(row.of as usize).filter(|it| **it).count();
        let ways = rows
            .iter()
            .map(passed)
            .zip(rows)
            .map(|(passed, row)| ln_binomial(row.of.into(), passed as u64));
        ways.sum::<f64>()
    };
    let (seen, mut random) = (ln_ways(&results) + 1e-7, fastrand::Rng::with_seed(1));
    let shuffles = SHUFFLES.min(MOST_STEPS / results.len());
    let is_as_rare = |_: &usize| {
        random.shuffle(&mut results);
        ln_ways(&results) <= seen
    };
    ((0..shuffles).filter(is_as_rare).count() + 1) as f64 / (shuffles + 1) as f64
}

/// With `one` trials that all succeed, the most successes in `other` trials that still differ
/// significantly. None if even none at all would not.
pub fn closest_telling(one: u32, other: u32) -> Option<u32> {
    let is_telling = |passed: &u32| {
        fisher(Tally { passed: one, of: one }, Tally { passed: *passed, of: other }) < ALPHA
    };
    (0..other).take_while(is_telling).last()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(text: &str) -> Tally {
        text.parse().unwrap()
    }

    fn rounded(value: f64) -> f64 {
        (value * 1e4).round() / 1e4
    }

    /// Against the exact values, from listing every table.
    #[test]
    fn rows_of_one_rate_are_told_from_rows_that_disagree() {
        let p = |rows: &str| same_rate(&Vec::from_iter(rows.split(' ').map(tally)));
        for (rows, exact) in [
            ("10/10 5/10", fisher(tally("10/10"), tally("5/10"))),
            ("5/5 5/5 4/5 5/5 0/5 1/5", 0.00010),
            ("4/5 3/5 2/5 5/5 3/4 1/3", 0.3342),
            ("5/5 5/5 5/5", 1.0),
            ("2/5", 1.0),
        ] {
            assert!((p(rows) - exact).abs() < 0.001 + exact / 10.0, "{rows}: {}", p(rows));
        }
    }

    /// SciPy's values for the book's counts.
    #[test]
    fn the_figures_are_scipys() {
        for (counts, interval) in [
            ("0/5", [0.0, 0.5218]),
            ("0/15", [0.0, 0.2180]),
            ("10/10", [0.6915, 1.0]),
            ("6/8", [0.3491, 0.9681]),
        ] {
            assert_eq!(clopper_pearson(tally(counts)).map(rounded), interval);
        }
        assert_eq!(wilson(tally("5/5")).map(rounded), [0.5655, 1.0]);
        let three = repeats(tally("6/8"), 3).unwrap();
        assert_eq!((rounded(three.pass_hat_k), three.pass_at_k), (0.3571, 1.0));
        for (one, other, p) in
            [("10/10", "5/10", 0.0325), ("5/5", "0/5", 0.0079), ("6/8", "6/6", 0.4725)]
        {
            assert_eq!(rounded(fisher(tally(one), tally(other))), p);
        }
    }

    #[test]
    fn fishers_test_agrees_with_counting_in_whole_numbers() {
        let choose =
            |n: u32, k: u32| (0..k).fold(1, |c, i| c * u64::from(n - i) / u64::from(i + 1));
        let tallies: Vec<_> =
            (1..=12).flat_map(|of| (0..=of).map(move |passed| Tally { passed, of })).collect();
        for (a, b) in tallies.iter().flat_map(|a| tallies.iter().map(move |b| (*a, *b))) {
            let all = a.passed + b.passed;
            let ways = |x| choose(a.of, x) * choose(b.of, all - x);
            let tables = (all.saturating_sub(b.of)..=all.min(a.of)).map(ways);
            let rarer: u64 = tables.filter(|it| *it <= ways(a.passed)).sum();
            let exact = rarer as f64 / choose(a.of + b.of, all) as f64;
            assert!((fisher(a, b) - exact).abs() < 1e-12, "{a:?} against {b:?}");
        }
    }

    #[test]
    fn the_ends_hold_for_no_trials_and_for_very_many() {
        let none = Tally::default();
        assert_eq!((clopper_pearson(none), wilson(none)), ([0.0, 1.0], [0.0, 1.0]));
        assert_eq!((repeats(none, 1), fisher(none, tally("1/2"))), (None, 1.0));
        let rare = clopper_pearson(tally("0/100000"))[1];
        assert!((rare - (1.0 - 0.025_f64.powf(1e-5))).abs() < 1e-10);
        assert_eq!(clopper_pearson(tally("50000/100000")).map(rounded), [0.4969, 0.5031]);
    }

    #[test]
    fn three_against_three_can_never_tell() {
        assert_eq!([3, 4, 5, 10].map(|n| closest_telling(n, n)), [None, Some(0), Some(1), Some(5)]);
    }
}
