use crate::kit::prelude::*;

const LEN: usize = 30_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ascending_ints(0..=LEN, -MOST..=MOST);
        let bound = draw.int_like(-MOST..=MOST, |rng| {
            if nums.is_empty() || rng.chance(0.15) {
                rng.boundary_int(-MOST..=MOST)
            } else {
                rng.pick(&nums) + rng.pick(&nums) + rng.int(0..=1)
            }
        });
        (nums, bound)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::growing("half of the pairs fit", [1000, LEN], |len| {
                let mut nums = rng.ints(len, -MOST..=MOST);
                nums.sort_unstable();
                (nums, 0)
            })
            .exposes("every-pair-tried"),
            Large::new("every pair fits", (vec![1; LEN], 3)),
        ]
    }

    fn valid((nums, bound): Self::Args) -> Validity {
        within("the number of values", nums.len(), 0..=LEN)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("bound", bound, -MOST..=MOST)?;
        require(nums.is_sorted(), "the values are sorted")
    }

    fn brute((nums, bound): Self::Args) -> Option<i32> {
        let partners = |j: usize| nums[..j].iter().filter(|&&x| x + nums[j] < bound).count();
        Some((0..nums.len()).map(partners).sum::<usize>() as i32)
    }
}
