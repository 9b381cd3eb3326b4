fn large(rng: &mut Rng) -> Vec<Large> {
    let cooling = |len: usize| {
        let days = (1..len).map(|day| 99 - day * 70 / len);
        days.chain([temperatures::MAX as usize]).collect::<Vec<_>>()
    };
    vec![
        Large::growing(
            "a slow cooling, then one hot day",
            [3000, temperatures::MAX_LEN],
            cooling,
        )
        .exposes("scans-ahead"),
        Large::new(
            "random days",
            rng.ints(temperatures::MAX_LEN / 4, temperatures::RANGE),
        ),
    ]
}

fn brute(days: Vec<i32>) -> Vec<i32> {
    let wait = |i: usize| days[i..].iter().position(|&later| later > days[i]);
    (0..days.len())
        .map(|i| wait(i).unwrap_or(0) as i32)
        .collect()
}
