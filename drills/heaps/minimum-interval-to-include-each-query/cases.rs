fn generate(draw: &mut Draw) -> (Vec<[i32; 2]>, Vec<i32>) {
    let last = draw.pick(&[9, 30, 80, right::MAX]);
    let widest = draw.pick(&[last / 8, last / 3, last]);
    let intervals = draw.vec(1..=30, |draw| {
        let left = draw.uniform_int(1..=last);
        [left, last.min(left + draw.uniform_int(0..=widest))]
    });
    let ends = intervals.concat();
    let queries = draw.vec(1..=20, |draw| {
        if draw.chance(0.3) {
            draw.pick(&ends)
        } else {
            draw.uniform_int(1..=last)
        }
    });
    (intervals, queries)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let scattered = |len: usize| {
        let interval = |_| {
            let left = rng.int(left::RANGE);
            [left, right::MAX.min(left + rng.int(0..=right::MAX / 50))]
        };
        let intervals = Vec::from_iter((0..len).map(interval));
        (intervals, rng.ints(len, queries::RANGE))
    };
    let nested = Vec::from_iter((1..=10_000).map(|left| [left, right::MAX - left]));
    vec![
        Large::growing("scattered intervals", [800, intervals::MAX_LEN], scattered)
            .exposes("every-interval-checked"),
        Large::new("nested intervals", (nested, rng.ints(10_000, 1..=12_000))),
    ]
}

fn brute(intervals: Vec<[i32; 2]>, queries: Vec<i32>) -> Vec<i32> {
    let smallest = |query: i32| {
        let holding = intervals
            .iter()
            .filter(|it| (it[0]..=it[1]).contains(&query));
        holding.map(|it| it[1] - it[0] + 1).min().unwrap_or(-1)
    };
    queries.into_iter().map(smallest).collect()
}
