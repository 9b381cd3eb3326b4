use std::collections::HashSet;

use serde_json::Value;

type Call = (&'static str, Vec<i32>);

/// So few draws in a row are not worth counting.
const LEAST_DRAWS_COUNTED: usize = 20;

/// Uses a few values, so that most calls meet one again. Some cases end in enough draws to show a
/// favourite.
fn generate(draw: &mut Draw) -> CallArgs<i32> {
    let last = draw.int(1..=6);
    let lowest = draw.pick(&[0, 0, -3, val::MIN, val::MAX - last]);
    let how_many = |rng: &mut Rng| vec![(); 2 * rng.len(1..=100)];
    let mut calls = draw.vec_like(1..=calls::MAX_LEN, how_many, |draw, ()| {
        let name = draw.pick(&["insert", "insert", "remove", "remove", "getRandom"]);
        (name, vec![lowest + draw.uniform_int(0..=last)])
    });
    if draw.chance(0.1) {
        calls.extend(draws(100));
    }
    let mut held = HashSet::new();
    calls.retain_mut(|(name, list)| {
        match *name {
            "insert" => _ = held.insert(list[0]),
            "remove" => _ = held.remove(&list[0]),
            _ => list.clear(),
        }
        !list.is_empty() || !held.is_empty()
    });
    call_args("RandomizedSet", Vec::new(), calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    const CALLS: usize = 24_000;
    let sizes = [100, 12_000];
    let drawing = |size| fill_then(size, draws(CALLS - size));
    let changing = |size| fill_then(size, changes(rng, size, CALLS - size));
    let mut cases = vec![
        Large::growing("draws from a large set", sizes, drawing)
            .work(1)
            .exposes("copies-to-draw"),
        Large::growing("changes to a large set", sizes, changing)
            .work(1)
            .exposes("scans-to-remove"),
    ];
    let mut uneven = changes(rng, 6, 40);
    uneven.extend([
        ("insert", vec![0]),
        ("remove", vec![1]),
        ("insert", vec![0]),
    ]);
    uneven.extend(draws(10_000));
    cases.push(Large::new("many draws after changes", fill_then(6, uneven)));
    let back = [changes(rng, 1, 2), draws(3000)].concat();
    cases.push(Large::new(
        "many draws after one member came back",
        fill_then(3, back),
    ));
    let most = fill_then(1000, changes(rng, 1000, calls::MAX_LEN - 1000));
    cases.push(Large::new("the most calls", most).optional());
    cases
}

fn valid(names: Vec<String>, lists: Vec<Vec<i32>>) -> Validity {
    let mut held = HashSet::new();
    for (name, list) in names.iter().zip(&lists).skip(1) {
        match name.as_str() {
            "insert" => _ = held.insert(list[0]),
            "remove" => _ = held.remove(&list[0]),
            _ => require(!held.is_empty(), "the set has a member at each `getRandom`")?,
        }
    }
    Ok(())
}

/// A plain list, with draws from a seeded generator.
fn brute(names: Vec<String>, lists: Vec<Vec<i32>>) -> Vec<Value> {
    let (mut held, mut answers) = (Vec::new(), vec![Value::Null]);
    let mut rng = Rng::new(1, 0, crate::random::Scale::Small);
    for (name, list) in names.iter().zip(&lists).skip(1) {
        let Some(&val) = list.first() else {
            answers.push(Value::from(rng.pick(&held)));
            continue;
        };
        let before = held.len();
        held.retain(|&other| other != val);
        held.extend((name == "insert").then_some(val));
        answers.push(Value::from(held.len() != before));
    }
    answers
}

/// Draws are counted for as long as the set stays the same.
fn check(names: Vec<String>, lists: Vec<Vec<i32>>, _: Vec<Value>, got: Vec<Value>) -> Validity {
    require(got.len() == names.len(), "each call has one answer")?;
    let (mut held, mut drawn) = (HashSet::new(), Vec::new());
    for at in 1..names.len() {
        let (name, answer) = (&names[at], &got[at]);
        let Some(&val) = lists[at].first() else {
            match answer.as_i64().and_then(|it| i32::try_from(it).ok()) {
                Some(val) if held.contains(&val) => drawn.push(val),
                _ => {
                    return Err(format!(
                        "`getRandom` returned {answer}, which is not in the set."
                    ));
                }
            }
            continue;
        };
        let is_held = held.contains(&val);
        let changes = is_held == (name == "remove");
        if answer.as_bool().unwrap_or_default() != changes {
            let state = if is_held { "in" } else { "not in" };
            return Err(format!(
                "`{name}({val})` returned {answer} when {val} was {state} the set."
            ));
        }
        if changes {
            check_fair(&held, &std::mem::take(&mut drawn))?;
            _ = held.remove(&val) || held.insert(val);
        }
    }
    check_fair(&held, &drawn)
}

fn check_fair(held: &HashSet<i32>, drawn: &[i32]) -> Validity {
    if drawn.len() < held.len().max(LEAST_DRAWS_COUNTED) {
        return Ok(());
    }
    let mut members = Vec::from_iter(held.iter().copied());
    members.sort_unstable();
    let (size, draws) = (members.len(), drawn.len());
    let mut counts = vec![0; size];
    for val in drawn {
        counts[members.partition_point(|member| member < val)] += 1;
    }
    match unfair_outcome(&counts, &vec![1; size]) {
        Some((at, how)) => Err(format!(
            "In {draws} draws from {size} members, {} came up far {how} often than 1 time in {size}.",
            members[at]
        )),
        None => check_independent(drawn, size),
    }
}

/// Members that take turns are drawn equally often, but never twice in a row.
fn check_independent(drawn: &[i32], size: usize) -> Validity {
    let repeats = drawn.windows(2).filter(|two| two[0] == two[1]).count();
    match unfair_outcome(&[repeats, drawn.len() - 1 - repeats], &[1, size as i32 - 1]) {
        Some(_) => Err(format!(
            "In {} draws from {size} members, {repeats} repeated the draw before, which is not 1 in {size}.",
            drawn.len()
        )),
        None => Ok(()),
    }
}

fn draws(count: usize) -> Vec<Call> {
    vec![("getRandom", Vec::new()); count]
}

/// Removes a member of a full set and puts it back, again and again.
fn changes(rng: &mut Rng, size: usize, count: usize) -> Vec<Call> {
    let mut calls = Vec::new();
    for _ in 0..count / 2 {
        let val = rng.below(size) as i32;
        calls.extend([("remove", vec![val]), ("insert", vec![val])]);
    }
    calls
}

fn fill_then(size: usize, rest: Vec<Call>) -> CallArgs<i32> {
    let filling = (0..size as i32).map(|val| ("insert", vec![val]));
    call_args("RandomizedSet", Vec::new(), filling.chain(rest).collect())
}
