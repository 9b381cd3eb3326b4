use crate::kit::prelude::*;

const LONGEST: usize = 20_000;
const MOST: i32 = 1000;
const MOST_K: i32 = 10_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(1..=LONGEST, -MOST..=MOST);
        let k = draw.int_like(-MOST_K..=MOST_K, |rng| match rng.below(10) {
            0 => rng.boundary_int(-MOST_K..=MOST_K),
            1 | 2 => 0,
            _ => {
                let (a, b) = (rng.below(nums.len()), rng.below(nums.len()));
                nums[a.min(b)..=a.max(b)].iter().sum()
            }
        });
        (nums, k)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mixed = |len: usize| (rng.ints(len, -MOST..=MOST), 7);
        vec![
            Large::growing("many gains and losses", [600, LONGEST], mixed)
                .exposes("every-subarray-tried"),
            Large::new("every subarray counts", (vec![0; LONGEST], 0)),
            Large::new("the largest totals", (vec![MOST; LONGEST], MOST_K)),
        ]
    }

    fn valid((nums, k): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("k", k, -MOST_K..=MOST_K)
    }

    fn brute((nums, k): Self::Args) -> Option<i32> {
        let mut count = 0;
        for first in 0..nums.len() {
            let mut sum = 0;
            for num in &nums[first..] {
                sum += num;
                count += i32::from(sum == k);
            }
        }
        Some(count)
    }
}
