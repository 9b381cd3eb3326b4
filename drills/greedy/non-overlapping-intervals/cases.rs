fn large(rng: &mut Rng) -> Vec<Large> {
    let short = |count: usize| {
        let half = count as i32 / 2;
        rng.random_intervals(count, -half..=half - 9, 1..=9)
    };
    vec![
        Large::growing(
            "a crowd of short intervals",
            [3_000, intervals::MAX_LEN],
            short,
        )
        .exposes("pairs-compared"),
        Large::new(
            "long intervals that all overlap",
            rng.random_intervals(5_000, start::MIN..=-1, end::MAX..=end::MAX + 1),
        ),
    ]
}

/// The longest chain that ends with each interval.
fn brute(mut intervals: Vec<Interval>) -> Option<i32> {
    intervals.sort_unstable();
    let mut chains: Vec<i32> = Vec::new();
    for [start, _] in &intervals {
        let earlier = chains
            .iter()
            .zip(&intervals)
            .filter(|(_, [_, end])| end <= start);
        chains.push(1 + earlier.map(|(&chain, _)| chain).max().unwrap_or(0));
    }
    Some(intervals.len() as i32 - chains.iter().max()?)
}
