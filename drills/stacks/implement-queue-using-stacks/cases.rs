use serde_json::Value;

fn generate(draw: &mut Draw) -> CallArgs<i32> {
    draw.push_pop_calls("MyQueue", &["peek", "empty"], calls::MAX_LEN / 4, x::RANGE)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let values = rng.ints(calls::MAX_LEN / 2, x::RANGE);
    vec![Large::new(
        "filled, then emptied",
        push_all_then("MyQueue", values, &["pop"]),
    )]
}

fn valid(names: Vec<String>, _: Vec<Vec<i32>>) -> Validity {
    never_reads_when_empty(&names)
}

fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Value> {
    let (mut held, mut answers) = (Vec::<i32>::new(), Vec::new());
    for (name, list) in names.iter().zip(lists) {
        held.extend(list);
        answers.push(match name.as_str() {
            "pop" => held.remove(0).into(),
            "peek" => held[0].into(),
            "empty" => held.is_empty().into(),
            _ => Value::Null,
        });
    }
    answers
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![Large::past_limits(
        "very many values",
        [20, 20_000],
        |len| push_all_then("MyQueue", rng.ints(len, x::RANGE), &["pop"]),
    )]
}
