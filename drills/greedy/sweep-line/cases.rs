fn large(rng: &mut Rng) -> Vec<Large> {
    let long = |count: usize| rng.random_intervals(count, 0..=end::MAX / 2, 1..=end::MAX / 2);
    vec![
        Large::growing(
            "long intervals over the whole range",
            [300, intervals::MAX_LEN],
            long,
        )
        .exposes("counted-afresh"),
        Large::new(
            "a crowd on a few times",
            rng.random_intervals(intervals::MAX_LEN, 0..=20, 1..=20),
        ),
    ]
}

fn brute(intervals: Vec<Interval>) -> Vec<i32> {
    let mut times = intervals.concat();
    times.sort_unstable();
    times.dedup();
    let open_at = |time| {
        intervals
            .iter()
            .filter(|&&[start, end]| (start..end).contains(time))
            .count() as i32
    };
    times.iter().map(open_at).collect()
}
