use std::collections::VecDeque;

use crate::kit::prelude::*;

const CALLS: usize = 50_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>, Vec<Vec<i32>>);
    type Answer = Vec<Option<i32>>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let values = draw.unrecorded(|rng| {
            let len = rng.len(2..=150);
            rng.patterned_ints(len, -MOST..=MOST)
        });
        let (mut calls, mut held) = (Vec::new(), 0);
        draw.vec_like(
            1..=CALLS / 10,
            |_| values,
            |draw, wanted| {
                calls.push(("push", vec![draw.int_like(-MOST..=MOST, |_| wanted)]));
                held += 1;
                let pops = draw.pick(&[0, 0, 0, 0, 1, 1, 2, 3]);
                if draw.chance(0.5) {
                    calls.push(("peekMax", vec![]));
                }
                for _ in 0..held.min(pops) {
                    calls.push(("pop", vec![]));
                    held -= 1;
                    if held > 0 {
                        calls.push(("peekMax", vec![]));
                    }
                }
            },
        );
        if held > 0 && calls.last().is_some_and(|call| call.0 == "push") {
            calls.push(("peekMax", vec![]));
        }
        script(calls)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("a long fall, popped one by one", [500, CALLS / 3], |len| {
                let pushes = (0..len as i32).rev().map(|value| ("push", vec![value]));
                let draining = (0..len).flat_map(|_| [("peekMax", vec![]), ("pop", vec![])]);
                script(pushes.chain(draining).collect())
            })
            .exposes("scans-for-the-maximum"),
        ]
    }

    fn valid((names, lists): Self::Args) -> Validity {
        within("the number of calls", names.len() - 1, 1..=CALLS)?;
        all_within("a value", lists.iter().flatten(), -MOST..=MOST)?;
        let mut held = 0;
        for name in &names[1..] {
            require(
                name == "push" || held > 0,
                "only push is called on an empty queue",
            )?;
            held += i32::from(name == "push") - i32::from(name == "pop");
        }
        Ok(())
    }

    fn brute((names, lists): Self::Args) -> Option<Self::Answer> {
        let mut held = VecDeque::<i32>::new();
        let answers = names.iter().zip(lists).map(|(name, list)| {
            held.extend(list);
            if name == "pop" {
                held.pop_front();
            }
            held.iter().copied().max().filter(|_| name == "peekMax")
        });
        Some(answers.collect())
    }
}

fn script(calls: Vec<(&str, Vec<i32>)>) -> (Vec<String>, Vec<Vec<i32>>) {
    std::iter::once(("MaxQueue", vec![]))
        .chain(calls)
        .map(|(name, list)| (name.to_owned(), list))
        .unzip()
}
