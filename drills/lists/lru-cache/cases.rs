/// Uses a few more keys than fit, so that hits, updates and evictions are all common.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let capacity = draw.int_like(capacity::RANGE, |rng| rng.pick(&[1, 2, 2, 2, 3, 3, 4, 9]));
    let last = capacity + draw.int(1..=2);
    let lowest = draw.pick(&[0, 0, 0, key::MAX - last]);
    let how_many = |rng: &mut Rng| vec![(); 3 * rng.len(1..=100)];
    let calls = draw.vec_like(1..=calls::MAX_LEN, how_many, |draw, ()| {
        let key = lowest + draw.uniform_int(0..=last);
        if draw.chance(0.55) {
            vec![key, draw.int(value::RANGE)]
        } else {
            vec![key]
        }
    });
    name_calls(capacity, calls)
}

/// A scan may start from the oldest key or from the newest, so each end gets a case.
fn large(rng: &mut Rng) -> Vec<Large> {
    let sizes = [30, capacity::MAX as usize];
    // JavaScript's `Map` slows down where only a few keys are deleted and set again and again.
    let newest = |capacity| {
        fill_then_use(capacity, 15_000, |call| {
            capacity - 1 - call % (capacity / 4)
        })
    };
    // One key in ten is not held, so that a scan for the key to drop shows too.
    let oldest = |capacity| {
        fill_then_use(capacity, 15_000, |call| {
            if call % 10 == 1 {
                capacity + call % 7000
            } else {
                call % capacity
            }
        })
    };
    vec![
        Large::growing("the newest keys of a full cache", sizes, newest)
            .work(1)
            .exposes("scans-for-the-key"),
        Large::growing("the oldest keys of a full cache", sizes, oldest)
            .work(1)
            .exposes("scans-for-the-key"),
        Large::new("many calls", fill_then_use(7, 40_000, |_| rng.below(10))),
        Large::new(
            "the most calls",
            fill_then_use(7, calls::MAX_LEN, |_| rng.below(10)),
        )
        .optional(),
    ]
}

/// A plain list of pairs, from oldest to newest.
fn brute(_: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Option<i32>> {
    let (mut held, mut answers) = (Vec::<(i32, i32)>::new(), vec![None]);
    for list in &lists[1..] {
        let (key, new) = (list[0], list.get(1).copied());
        let old = held
            .iter()
            .position(|pair| pair.0 == key)
            .map(|at| held.remove(at).1);
        held.extend(new.or(old).map(|value| (key, value)));
        if held.len() > lists[0][0] as usize {
            held.remove(0);
        }
        answers.push(new.is_none().then(|| old.unwrap_or(-1)));
    }
    answers
}

/// Fills the cache, then gets and puts in turn the key that `key_of` gives for each call.
fn fill_then_use(
    capacity: usize,
    calls: usize,
    mut key_of: impl FnMut(usize) -> usize,
) -> CallArgs<i32> {
    let filling = (0..capacity as i32).map(|key| vec![key, key]);
    let using = (0..calls - capacity).map(|call| match (call % 2, key_of(call) as i32) {
        (0, key) => vec![key],
        (_, key) => vec![key, call as i32 % value::MAX],
    });
    name_calls(capacity as i32, filling.chain(using).collect())
}

/// One argument makes a `get`, and two make a `put`.
fn name_calls(capacity: i32, calls: Vec<Vec<i32>>) -> CallArgs<i32> {
    let named = |list: Vec<i32>| (if list.len() == 1 { "get" } else { "put" }, list);
    call_args(
        "LRUCache",
        vec![capacity],
        calls.into_iter().map(named).collect(),
    )
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    // Nothing is dropped, since JavaScript's `Map` finds its first key by passing all the deleted ones.
    vec![
        Large::past_limits("a very large cache", [20, 20_000], |capacity| {
            fill_then_use(capacity, 2 * capacity, |call| (call * 7919) % capacity)
        })
        .work_of(|n| n)
        .exposes("scans-for-the-key"),
    ]
}
