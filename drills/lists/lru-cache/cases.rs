use crate::drill::prelude::*;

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
        let capacity = draw.int_like(1..=CAPACITY, |dice| dice.pick(&[1, 2, 2, 2, 3, 3, 4, 9]));
        let last = capacity + draw.int(1..=2);
        let lowest = draw.pick(&[0, 0, 0, KEY - last]);
        let how_many = |dice: &mut Dice| vec![(); 3 * dice.len(1..=100)];
        let calls = draw.vec_like(1..=CALLS, how_many, |draw, ()| {
            let key = lowest + draw.int_like(0..=last, |dice| dice.int(0..=last));
            if draw.chance(0.55) {
                vec![key, draw.int(0..=VALUE)]
            } else {
                vec![key]
            }
        });
        script(capacity, calls)
    }

    fn large(dice: &mut Dice) -> Vec<Large> {
        let mut busy = |capacity: i32, count: usize| {
            let filling = (0..capacity).map(|key| vec![key, key]);
            let mixed = std::iter::repeat_with(|| {
                let key = dice.int(0..=capacity * 4 / 3);
                if dice.chance(0.5) {
                    vec![key, dice.int(0..=VALUE)]
                } else {
                    vec![key]
                }
            });
            script(capacity, filling.chain(mixed).take(count).collect())
        };
        vec![
            Large::growing(
                "a large cache, kept full",
                [60, CAPACITY as usize],
                |capacity| busy(capacity as i32, 30_000),
            )
            .exposes("scans-for-the-key"),
            Large::new("the most calls", busy(7, CALLS)),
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

/// One argument makes a `get`, and two make a `put`.
fn script(capacity: i32, calls: Vec<Vec<i32>>) -> (Vec<String>, Vec<Vec<i32>>) {
    let named = calls
        .into_iter()
        .map(|list| (if list.len() == 1 { "get" } else { "put" }.to_owned(), list));
    std::iter::once(("LRUCache".to_owned(), vec![capacity]))
        .chain(named)
        .unzip()
}
