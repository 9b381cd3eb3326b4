//! Judges random draws, for the `check` of a drill whose answers are random.

/// A fair count is refused with a chance below 2e^-30, or 2 in 10^13, however many draws there are.
const MOST_SURPRISE: f64 = 30.0;
/// Among more outcomes, each is drawn too seldom to judge, and the slight bias of `rand() % n`, which
/// LeetCode accepts, may show.
const MOST_OUTCOMES: usize = 100;

/// The first outcome that was drawn far too often or too seldom for its share of the weights, and the
/// word `more` or `less` for which it was.
pub fn unfair_outcome(counts: &[usize], weights: &[i32]) -> Option<(usize, &'static str)> {
    let draws = counts.iter().sum::<usize>() as f64;
    let total: f64 = weights.iter().copied().map(f64::from).sum();
    // By Chernoff's bound, the sum of these for the hits and for the misses is at most -ln(chance).
    let surprise = |seen: f64, expected: f64| match seen > 0.0 {
        true => seen * (seen / expected).ln(),
        false => 0.0,
    };
    for at in (0..counts.len()).filter(|_| counts.len() <= MOST_OUTCOMES) {
        let (seen, expected) = (counts[at] as f64, draws * f64::from(weights[at]) / total);
        if surprise(seen, expected) + surprise(draws - seen, draws - expected) > MOST_SURPRISE {
            return Some((at, if seen > expected { "more" } else { "less" }));
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::unfair_outcome;

    #[test]
    fn only_counts_that_chance_cannot_explain_are_unfair() {
        assert_eq!(unfair_outcome(&[20, 0], &[1, 1]), None);
        assert_eq!(unfair_outcome(&[5_300, 4_700], &[1, 1]), None);
        assert_eq!(unfair_outcome(&[2, 9_998], &[1, 100_000]), None);
        assert_eq!(unfair_outcome(&[9], &[3]), None);
        assert_eq!(unfair_outcome(&[0, 0], &[1, 1]), None);
        assert_eq!(unfair_outcome(&[50, 0], &[1, 1]), Some((0, "more")));
        assert_eq!(unfair_outcome(&[4_500, 5_500], &[1, 1]), Some((0, "less")));
    }
}
