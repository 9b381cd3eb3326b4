use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=100, 0..=400),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("a long street", (rng.ints(100, 0..=400),)).exposes("every-plan-tried"),
            Large::new("nothing in any house", (vec![0; 100],)),
            Large::new("the most in every house", (vec![400; 100],)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of houses", nums.len(), 1..=100)?;
        all_within("a value", &nums, 0..=400)
    }

    fn brute((nums,): Self::Args) -> Option<i32> {
        if nums.len() > 14 {
            return None;
        }
        let loot = |set: u32| {
            (0..nums.len())
                .filter(|i| set >> i & 1 == 1)
                .map(|i| nums[i])
                .sum()
        };
        (0..1 << nums.len())
            .filter(|set| set & set << 1 == 0)
            .map(loot)
            .max()
    }
}
