use crate::drill::prelude::*;

const LEN: usize = 30_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ascending_ints(0..=LEN, -MOST..=MOST);
        let bound = draw.int_like(-MOST..=MOST, |dice| {
            if nums.is_empty() || dice.chance(0.15) {
                dice.edgy(-MOST..=MOST)
            } else {
                dice.pick(&nums) + dice.pick(&nums) + dice.int(0..=1)
            }
        });
        (nums, bound)
    }

    fn large(dice: &mut Dice) -> Vec<Large> {
        vec![
            Large::growing("half of the pairs fit", [1000, LEN], |len| {
                let mut nums = dice.ints(len, -MOST..=MOST);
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
