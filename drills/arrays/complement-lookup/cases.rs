use crate::kit::prelude::*;

const LONGEST: usize = 30_000;
const MOST: i32 = 1_000_000_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = Vec<bool>;

    fn generate(draw: &mut Draw) -> Self::Args {
        let nums = draw.ints(1..=LONGEST, -MOST..=MOST);
        let target = draw.int_like(-MOST..=MOST, |rng| {
            if rng.chance(0.85) {
                rng.pick(&nums) + rng.pick(&nums)
            } else {
                rng.boundary_int(-MOST..=MOST)
            }
        });
        (nums, target)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let few_partners = |len: usize| {
            let reach = 10 * len as i32;
            (rng.ints(len, -reach..=reach), 7)
        };
        vec![
            Large::growing(
                "many values, few with a partner",
                [1000, LONGEST],
                few_partners,
            )
            .exposes("earlier-values-rescanned"),
        ]
    }

    fn valid((nums, target): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, -MOST..=MOST)?;
        within("target", target, -MOST..=MOST)
    }

    fn brute((nums, target): Self::Args) -> Option<Vec<bool>> {
        let has_partner = |at: usize| nums[..at].iter().any(|num| num + nums[at] == target);
        Some((0..nums.len()).map(has_partner).collect())
    }
}
