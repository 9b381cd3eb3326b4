/// The gaps are near the span or well under it, so that events expire both singly and together.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let span = draw.pick(&[1, 2, 3, 5, 10, 1000, span::MAX / 4]);
    let mut now = draw.pick(&[0, 0, 1, time::MAX / 2]);
    let calls = draw.vec(1..=calls::MAX_LEN, |draw| {
        now = time::MAX.min(now + draw.pick(&[0, 1, 1, 1, 2, span / 2, span - 1, span]));
        ("add", vec![now, draw.int(value::RANGE)])
    });
    call_args("RecentSum", vec![span], calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::growing("a span that holds half the events", [200, 8000], |count| {
            steady(rng, count, count as i32 / 2)
        })
        .exposes("adds-up-again"),
        Large::new("the most calls", steady(rng, calls::MAX_LEN, 20)),
        Large::new(
            "a span that holds most events",
            steady(rng, calls::MAX_LEN, calls::MAX_LEN as i32 - 100),
        )
        .optional(),
    ]
}

fn valid(_: Vec<String>, lists: Vec<Vec<i32>>) -> Validity {
    require(
        lists[1..].is_sorted_by_key(|list| list[0]),
        "`time` never decreases",
    )
}

/// Looks through all the earlier calls.
fn brute(_: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<i32>> {
    let mut answers = vec![None];
    for now in 1..lists.len() {
        let recent = lists[1..=now]
            .iter()
            .filter(|list| lists[now][0] - list[0] < lists[0][0]);
        answers.push(Some(recent.map(|list| list[1]).sum()));
    }
    answers
}

fn steady(rng: &mut Rng, count: usize, span: i32) -> CallArgs<i32> {
    let calls = (0..count as i32).map(|time| ("add", vec![time, rng.int(value::RANGE)]));
    call_args("RecentSum", vec![span], calls.collect())
}
