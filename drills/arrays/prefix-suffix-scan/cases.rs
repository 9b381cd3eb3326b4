use crate::kit::prelude::*;

const LONGEST: usize = 30_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        if draw.chance(0.3) {
            return (draw.ints(1..=LONGEST, 0..=i32::MAX),);
        }
        // Among many dense values, every answer would have every bit.
        let sparse = |rng: &mut Rng| {
            let (len, bits) = (rng.len(1..=LONGEST), rng.pick(&[4, 8, 31]));
            let value = |_| {
                if rng.below(len) < bits {
                    1 << rng.below(bits)
                } else {
                    0
                }
            };
            (0..len).map(value).collect()
        };
        (draw.ints_like(1..=LONGEST, 0..=i32::MAX, sparse),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let rare_high_bits = |len: usize| {
            let mut nums = rng.ints(len, 0..=65_535);
            for bit in 16..31 {
                nums[rng.below(len)] |= 1 << bit;
            }
            (nums,)
        };
        vec![
            Large::growing(
                "many values, a few with a bit of their own",
                [1000, LONGEST],
                rare_high_bits,
            )
            .exposes("others-rescanned"),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, 0..=i32::MAX)
    }

    fn brute((nums,): Self::Args) -> Option<Vec<i32>> {
        let without = |at: usize| {
            let others = nums[..at].iter().chain(&nums[at + 1..]);
            others.fold(0, |bits, num| bits | num)
        };
        Some((0..nums.len()).map(without).collect())
    }
}
