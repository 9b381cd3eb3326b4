use std::collections::BTreeSet;

use crate::kit::prelude::*;

const LARGEST: i32 = 100_000;
const PRIME: i32 = 99_991;
const MOST_FORBIDDEN: usize = 2000;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, i32, i32, Vec<i32>);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let modulus = draw.int_like(1..=LARGEST, |rng| {
            rng.len(1..=300) as i32 * rng.pick(&[1, 2, 3]) + rng.int(0..=4)
        });
        let values = 0..=modulus - 1;
        let [start, target] =
            [(); 2].map(|()| draw.int_like(values.clone(), |rng| rng.int(values.clone())));
        let mut forbidden = draw.ints_like(0..=MOST_FORBIDDEN, values.clone(), |rng| {
            let count = modulus as usize / rng.pick(&[4, 8, 8, 16, 1000]);
            let mut forbidden = rng.distinct(count, values);
            forbidden.retain(|&x| x != start && x != target);
            forbidden.extend([start, target].into_iter().filter(|_| rng.chance(0.12)));
            rng.shuffle(&mut forbidden);
            forbidden
        });
        let mut seen = BTreeSet::new();
        forbidden.retain(|&x| seen.insert(x));
        (start, target, modulus, forbidden)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let walled_in = |modulus: usize| {
            // The modulus is a prime, so only these two numbers lead to the target.
            let (modulus, target) = (modulus as i32, 100);
            let mut forbidden: Vec<i32> = (200..modulus).step_by(10).collect();
            forbidden.extend([target / 2, (target - 1) / 3]);
            (1, target, modulus, forbidden)
        };
        let doubled = std::iter::successors(Some(1), |x| Some(2 * x % PRIME));
        let route: Vec<i32> = doubled.take(400).collect();
        let turnings = route.iter().map(|x| (3 * x + 1) % PRIME);
        let turnings: Vec<i32> = turnings.filter(|x| !route.contains(x)).collect();
        vec![
            Large::new("one long route", (1, route.last(), PRIME, turnings)),
            // On a much longer queue, JavaScript's usual `shift` copies it all each time.
            Large::growing("a target that is sealed off", [809, 20_011], walled_in)
                .exposes("lookups-in-a-list"),
            Large::new("the largest modulus", (LARGEST - 1, 2, LARGEST, [0; 0])),
        ]
    }

    fn valid((start, target, modulus, forbidden): Self::Args) -> Validity {
        within("modulus", modulus, 1..=LARGEST)?;
        within("start", start, 0..=modulus - 1)?;
        within("target", target, 0..=modulus - 1)?;
        within(
            "the length of forbidden",
            forbidden.len(),
            0..=MOST_FORBIDDEN,
        )?;
        all_within("a forbidden number", &forbidden, 0..=modulus - 1)?;
        all_distinct("the forbidden numbers", forbidden)
    }

    /// All that can be held after exactly so many moves, with no memory of earlier ones.
    fn brute((start, target, modulus, forbidden): Self::Args) -> Option<i32> {
        if modulus > 100 {
            return None;
        }
        let mut held = BTreeSet::from([start]);
        for moves in 0..modulus {
            held.retain(|x| !forbidden.contains(x));
            if held.contains(&target) {
                return Some(moves);
            }
            let next = held.iter().flat_map(|x| [2 * x, 3 * x + 1]);
            held = next.map(|x| x % modulus).collect();
        }
        Some(-1)
    }
}
