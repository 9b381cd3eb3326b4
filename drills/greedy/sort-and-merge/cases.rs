fn large(rng: &mut Rng) -> Vec<Large> {
    let separate = |count: usize| rng.shuffled_interval_chain(count, &[1, 2]);
    vec![
        Large::growing(
            "separate intervals, shuffled",
            [300, intervals::MAX_LEN],
            separate,
        )
        .exposes("pairs-compared"),
        Large::new(
            "long intervals over the whole range",
            rng.random_intervals(intervals::MAX_LEN, 0..=end::MAX - 1_000_000, 1..=1_000_000),
        ),
    ]
}

/// Tests each piece between two neighbouring endpoints.
fn brute(intervals: Vec<Interval>) -> i32 {
    let mut points = intervals.concat();
    points.sort_unstable();
    let covered = |piece: &&[i32]| {
        intervals
            .iter()
            .any(|&[start, end]| start <= piece[0] && piece[1] <= end)
    };
    points
        .windows(2)
        .filter(covered)
        .map(|piece| piece[1] - piece[0])
        .sum()
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long chain of overlaps", [30, 60_000], |count| {
            Vec::from_iter((0..count).map(|at| [2 * at, 2 * at + 3]))
        })
        .work_of(|n| n),
    ]
}
