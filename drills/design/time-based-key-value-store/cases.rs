use serde_json::Value;

fn generate(draw: &mut Draw) -> CallArgs<Value> {
    let keys = &["a", "a1", "b", "0"][..draw.pick(&[1, 2, 2, 4])];
    let start = draw.pick(&[1, 1, 95, timestamp::MAX - 1000]);
    let mut now = start;
    let how_many = |rng: &mut Rng| vec![(); 2 * rng.len(1..=60)];
    let calls = draw.vec_like(1..=200, how_many, |draw, ()| {
        let key = draw.pick(keys);
        if draw.chance(0.5) {
            return get(key, draw.uniform_int(start..=now + 2));
        }
        now += draw.pick(&[1, 1, 2, 4]);
        set(key, &draw.text(1..=3, value::ALPHABET), now)
    });
    call_args("TimeMap", Vec::new(), calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let longest = rng.text(key::MAX_LEN, key::ALPHABET);
    vec![
        Large::growing("one key with a long history", [100, 4000], |sets| {
            history(rng, &["k"], sets)
        })
        .exposes("scans-the-history"),
        Large::new(
            "the longest key",
            history(rng, &[&longest, &longest[1..]], 200),
        ),
        Large::new(
            "the most calls",
            history(rng, &["a", "b", "c"], calls::MAX_LEN / 2),
        )
        .optional(),
    ]
}

fn valid(_: Vec<String>, lists: Vec<Vec<Value>>) -> Validity {
    let times = lists.iter().filter_map(|list| list.get(2)?.as_i64());
    require(
        times.is_sorted_by(|a, b| a < b),
        "the times of `set` strictly increase",
    )
}

/// Looks back through all the earlier calls.
fn brute(_: Vec<String>, lists: Vec<Vec<Value>>) -> Vec<Value> {
    let mut answers = vec![Value::Null];
    for (now, list) in lists.iter().enumerate().skip(1) {
        let fits = |set: &&Vec<Value>| {
            set.len() == 3 && set[0] == list[0] && set[2].as_i64() <= list[1].as_i64()
        };
        answers.push(match lists[..now].iter().rfind(fits) {
            _ if list.len() == 3 => Value::Null,
            Some(set) => set[1].clone(),
            None => "".into(),
        });
    }
    answers
}

/// Each `set` is followed by a `get` of some earlier time.
fn history(rng: &mut Rng, keys: &[&str], sets: usize) -> CallArgs<Value> {
    let mut calls = Vec::new();
    for at in 1..=sets as i32 {
        calls.push(set(rng.pick(keys), &at.to_string(), 3 * at));
        calls.push(get(rng.pick(keys), rng.int(1..=3 * at)));
    }
    call_args("TimeMap", Vec::new(), calls)
}

fn set(key: &str, value: &str, time: i32) -> (&'static str, Vec<Value>) {
    ("set", vec![key.into(), value.into(), time.into()])
}

fn get(key: &str, time: i32) -> (&'static str, Vec<Value>) {
    ("get", vec![key.into(), time.into()])
}

fn past_limits(rng: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a very long history", [30, 30_000], |sets| {
            history(rng, &["k"], sets)
        })
        .exposes("scans-the-history"),
    ]
}
