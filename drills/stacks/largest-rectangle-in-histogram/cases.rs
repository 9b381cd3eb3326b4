fn large(rng: &mut Rng) -> Vec<Large> {
    let rising = |len: usize| {
        let mut heights = rng.ints(len, heights::RANGE);
        heights.sort_unstable();
        heights
    };
    vec![
        Large::growing("a long rise", [3000, heights::MAX_LEN], rising)
            .exposes("spreads-from-each-bar"),
        Large::new("the largest area", vec![heights::MAX; heights::MAX_LEN]),
        Large::new(
            "random bars",
            rng.ints(heights::MAX_LEN / 4, heights::RANGE),
        ),
    ]
}

fn brute(heights: Vec<i32>) -> i32 {
    let mut best = 0;
    for start in 0..heights.len() {
        let mut lowest = i32::MAX;
        for (width, &height) in (1..).zip(&heights[start..]) {
            lowest = lowest.min(height);
            best = best.max(lowest * width);
        }
    }
    best
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("every bar is higher than the last", [30, 60_000], |len| {
            Vec::from_iter(0..len as i32)
        })
        .work_of(|n| n)
        .exposes("spreads-from-each-bar"),
    ]
}
