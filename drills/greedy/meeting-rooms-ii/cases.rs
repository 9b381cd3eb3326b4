fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a busy day", [300, intervals::MAX_LEN], |count| {
            let count_times = |factor: i32| count as i32 * factor;
            rng.random_intervals(
                count,
                0..=count_times(60),
                count_times(10)..=count_times(40),
            )
        })
        .exposes("rooms-searched"),
        Large::new(
            "thousands of meetings at once",
            rng.random_intervals(3_000, 0..=99, 100..=200),
        ),
    ]
}

/// Gives each meeting the first room that is free.
fn brute(mut meetings: Vec<Interval>) -> i32 {
    meetings.sort_unstable();
    let mut free_from = Vec::new();
    for [start, end] in meetings {
        match free_from.iter_mut().find(|time| **time <= start) {
            Some(time) => *time = end,
            None => free_from.push(end),
        }
    }
    free_from.len() as i32
}
