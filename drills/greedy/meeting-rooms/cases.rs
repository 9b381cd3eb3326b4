fn generate(draw: &mut Draw) -> Vec<Interval> {
    draw.intervals_like(intervals::LEN, start::RANGE, end::RANGE, |rng| {
        let (count, gaps) = (rng.len(intervals::LEN), [rng.int(0..=1), 1, 2]);
        let mut meetings = rng.interval_chain(count, &gaps);
        match rng.below(10) {
            0..=5 => rng.stretch_one(&mut meetings, 5),
            6 if count > 0 => meetings.push(rng.pick(&meetings)),
            _ => {}
        }
        meetings
    })
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut clashing = rng.interval_chain(intervals::MAX_LEN, &[0, 90]);
    clashing[intervals::MAX_LEN - 2][1] = clashing[intervals::MAX_LEN - 1][0] + 1;
    rng.shuffle(&mut clashing);
    let no_clash = |count: usize| rng.shuffled_interval_chain(count, &[0, 1]);
    vec![
        Large::growing(
            "a full calendar with no clash",
            [300, intervals::MAX_LEN],
            no_clash,
        )
        .exposes("pairs-compared"),
        Large::new("only the two latest meetings clash", clashing),
    ]
}

fn brute(meetings: Vec<Interval>) -> bool {
    let apart = |a: Interval, b: Interval| a[1] <= b[0] || b[1] <= a[0];
    (0..meetings.len()).all(|i| (0..i).all(|j| apart(meetings[i], meetings[j])))
}
