use crate::kit::prelude::*;

const LONGEST: usize = 100_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = bool;

    fn generate(draw: &mut Draw) -> Self::Args {
        if draw.chance(0.15) {
            return (draw.ints(1..=LONGEST, -MOST..=MOST),);
        }
        let mut nums = draw.distinct(1..=LONGEST, -MOST..=MOST);
        if draw.chance(0.45) {
            let repeat = draw.pick(&nums);
            let place = draw.int(0..=nums.len() as i32);
            nums.insert(place as usize, repeat);
        }
        (nums,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mut late = rng.distinct(LONGEST - 1, -MOST..=MOST);
        late.push(late[rng.below(100)]);
        let different = |len: usize| (rng.distinct(len, -MOST..=MOST),);
        vec![
            Large::growing("many values, all different", [3000, LONGEST], different)
                .exposes("every-pair-tried"),
            Large::new("one repeat, at the very end", (late,)).exposes("every-pair-tried"),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)
    }

    fn brute((nums,): Self::Args) -> Option<bool> {
        Some((0..nums.len()).any(|at| nums[..at].contains(&nums[at])))
    }
}
