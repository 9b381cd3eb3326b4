use serde_json::Value;

fn generate(draw: &mut Draw) -> CallArgs<Value> {
    let values = draw.ints(1..=80, val::RANGE);
    let first = draw.uniform_int(0..=values.len() as i32 - 1);
    let k = if draw.chance(0.2) {
        first + 1
    } else {
        draw.uniform_int(1..=first + 1)
    };
    stream(k as usize, &values, first as usize)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let random = |len: usize| stream(len / 2, &rng.ints(2 * len, val::RANGE), len);
    vec![
        Large::growing("a long stream and a large k", [250, calls::MAX_LEN], random)
            .exposes("sorts-for-each-call"),
        Large::new("rising values", stream(3, &Vec::from_iter(0..val::MAX), 2)),
    ]
}

fn brute(_: Vec<String>, lists: Vec<Vec<Value>>) -> Vec<Option<i64>> {
    let k = lists[0][0].as_u64().unwrap_or(1) as usize;
    let (mut values, mut answers) = (Vec::new(), vec![None]);
    for first in lists[0][1].as_array().into_iter().flatten() {
        values.extend(first.as_i64());
    }
    for list in &lists[1..] {
        values.extend(list[0].as_i64());
        values.sort_unstable();
        answers.push(Some(values[values.len() - k]));
    }
    answers
}

/// The constructor gets the `first` values, and the rest are added.
fn stream(k: usize, values: &[i32], first: usize) -> CallArgs<Value> {
    let adds = values[first..]
        .iter()
        .map(|&val| ("add", vec![Value::from(val)]));
    call_args(
        "KthLargest",
        vec![Value::from(k), Value::from(&values[..first])],
        adds.collect(),
    )
}
