fn large(rng: &mut Rng) -> Vec<Large> {
    let points = |count: usize| {
        let points = rng.distinct(count, 0..=count as i32);
        Vec::from_iter(points.into_iter().map(|point| [point; 2]))
    };
    vec![
        Large::growing(
            "separate points, shuffled",
            [300, intervals::MAX_LEN],
            points,
        )
        .exposes("pairs-compared"),
        Large::new(
            "a crowd of short intervals",
            rng.random_intervals(intervals::MAX_LEN, 0..=end::MAX - 8, 0..=8),
        ),
    ]
}

/// Merges each interval with all those kept so far that it overlaps.
fn brute(intervals: Vec<Interval>) -> Vec<Interval> {
    let mut kept: Vec<Interval> = Vec::new();
    for [mut start, mut end] in intervals {
        while let Some(at) = kept
            .iter()
            .position(|other| other[0] <= end && start <= other[1])
        {
            let other = kept.swap_remove(at);
            (start, end) = (start.min(other[0]), end.max(other[1]));
        }
        kept.push([start, end]);
    }
    kept
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a long chain of overlaps", [30, 60_000], |count| {
            Vec::from_iter((0..count).map(|at| [2 * at, 2 * at + 3]))
        })
        .work_of(|n| n),
    ]
}
