use std::collections::BTreeSet;

use crate::kit::prelude::*;

const LEN: usize = 3000;
const MOST: i32 = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<Vec<i32>>;

    /// Random values seldom cancel, so most are close to zero or made to complete a triple.
    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints_like(3..=LEN, -MOST..=MOST, |rng| {
            let len = rng.len(3..=100);
            if rng.chance(0.6) {
                let reach = rng.pick(&[1, 2, 3, 5, len as i32]);
                return rng.ints(len, -reach..=reach);
            }
            let mut nums = rng.patterned_ints(len, -MOST..=MOST);
            for i in 2..len {
                if rng.chance(0.4) {
                    nums[i] = (-rng.pick(&nums[..i]) - rng.pick(&nums[..i])).clamp(-MOST, MOST);
                }
            }
            rng.shuffle(&mut nums);
            nums
        });
        (nums,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("different values with many triples", [150, LEN], |len| {
                let reach = len as i32 * 33;
                (rng.distinct(len, -reach..=reach),)
            })
            .exposes("every-triple-tried"),
            Large::new("a thousand zeros", (vec![0; 1000],)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 3..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)
    }

    fn brute((nums,): Self::Args) -> Option<Self::Answer> {
        let mut triples = BTreeSet::new();
        for (i, &a) in nums.iter().enumerate() {
            for (j, &b) in nums[..i].iter().enumerate() {
                if nums[..j].contains(&(-a - b)) {
                    let mut triple = vec![a, b, -a - b];
                    triple.sort_unstable();
                    triples.insert(triple);
                }
            }
        }
        Some(triples.into_iter().collect())
    }
}
