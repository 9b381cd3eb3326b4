fn generate(draw: &mut Draw) -> CallArgs<i32> {
    draw.push_pop_calls("MinStack", &["getMin", "getMin", "top"], 80, val::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let falling = |len: usize| {
        push_all_then(
            "MinStack",
            (0..len as i32).rev().collect(),
            &["getMin", "pop"],
        )
    };
    let values = rng.ints(calls::MAX_LEN / 8, val::RANGE);
    vec![
        Large::growing(
            "each pop removes the minimum",
            [200, calls::MAX_LEN / 3],
            falling,
        )
        .exposes("scans-for-the-minimum"),
        Large::new(
            "random values",
            push_all_then("MinStack", values, &["getMin", "top", "pop"]),
        ),
    ]
}

fn valid(names: Vec<String>, _: Vec<Vec<i32>>) -> Validity {
    never_reads_when_empty(&names)
}

fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<i32>> {
    let (mut held, mut answers) = (Vec::<i32>::new(), Vec::new());
    for (name, list) in names.iter().zip(lists) {
        held.extend(list);
        answers.push(match name.as_str() {
            "pop" => held.pop().and(None),
            "top" => held.last().copied(),
            "getMin" => held.iter().copied().min(),
            _ => None,
        });
    }
    answers
}
