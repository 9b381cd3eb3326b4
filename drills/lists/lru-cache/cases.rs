use crate::kit::prelude::*;

const CAPACITY: i32 = 3000;
const KEY: i32 = 10_000;
const VALUE: i32 = 100_000;
const CALLS: usize = 200_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>, Vec<Vec<i32>>);
    type Answer = Vec<Option<i32>>;

    /// A few more keys than fit, so that hits, updates and evictions are all common.
    fn generate(draw: &mut Draw) -> Self::Args {
        let capacity = draw.int_like(1..=CAPACITY, |rng| rng.pick(&[1, 2, 2, 2, 3, 3, 4, 9]));
        let last = capacity + draw.int(1..=2);
        let lowest = draw.pick(&[0, 0, 0, KEY - last]);
        let how_many = |rng: &mut Rng| vec![(); 3 * rng.len(1..=100)];
        let calls = draw.vec_like(1..=CALLS, how_many, |draw, ()| {
            let key = lowest + draw.int_like(0..=last, |rng| rng.int(0..=last));
            if draw.chance(0.55) {
                vec![key, draw.int(0..=VALUE)]
            } else {
                vec![key]
            }
        });
        script(capacity, calls)
    }

    /// A scan may start from the oldest key or from the newest, so each end gets a case.
    fn large(rng: &mut Rng) -> Vec<Large> {
        let sizes = [30, CAPACITY as usize];
        let newest = |capacity| full(capacity, 15_000, |call| capacity - 1 - call % 8);
        // One key in ten is not held, so that a scan for the key to drop shows too.
        let oldest = |capacity| {
            full(capacity, 15_000, |call| {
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
            Large::new("many calls", full(7, 40_000, |_| rng.below(10))),
        ]
    }

    fn valid((_, lists): Self::Args) -> Validity {
        within("the number of calls", lists.len() - 1, 0..=CALLS)?;
        within("capacity", lists[0][0], 1..=CAPACITY)?;
        lists[1..].iter().try_for_each(|list| {
            within("a key", list[0], 0..=KEY)?;
            all_within("a value", &list[1..], 0..=VALUE)
        })
    }

    /// A plain list of pairs, from oldest to newest.
    fn brute((_, lists): Self::Args) -> Option<Self::Answer> {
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
        Some(answers)
    }
}

/// Fills the cache, then gets and puts in turn the key that `key_of` gives for each call.
fn full(
    capacity: usize,
    calls: usize,
    mut key_of: impl FnMut(usize) -> usize,
) -> (Vec<String>, Vec<Vec<i32>>) {
    let filling = (0..capacity as i32).map(|key| vec![key, key]);
    let using = (0..calls - capacity).map(|call| match (call % 2, key_of(call) as i32) {
        (0, key) => vec![key],
        (_, key) => vec![key, call as i32],
    });
    script(capacity as i32, filling.chain(using).collect())
}

/// One argument makes a `get`, and two make a `put`.
fn script(capacity: i32, calls: Vec<Vec<i32>>) -> (Vec<String>, Vec<Vec<i32>>) {
    let named = calls
        .into_iter()
        .map(|list| (if list.len() == 1 { "get" } else { "put" }.to_owned(), list));
    std::iter::once(("LRUCache".to_owned(), vec![capacity]))
        .chain(named)
        .unzip()
}
