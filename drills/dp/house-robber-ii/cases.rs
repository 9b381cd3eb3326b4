use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.ints(1..=100, 0..=1_000),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("a big circle", (rng.ints(100, 0..=1_000),)).exposes("every-plan-tried"),
            Large::new("nothing in any house", (vec![0; 100],)),
            Large::new(
                "an odd circle with the most in every house",
                (vec![1_000; 99],),
            ),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of houses", nums.len(), 1..=100)?;
        all_within("a value", &nums, 0..=1_000)
    }

    fn brute((nums,): Self::Args) -> Option<i32> {
        let n = nums.len();
        if n > 14 {
            return None;
        }
        let apart = |set: &u32| n == 1 || set & (set << 1 | set >> (n - 1)) == 0;
        let loot = |set: u32| (0..n).filter(|i| set >> i & 1 == 1).map(|i| nums[i]).sum();
        (0..1 << n).filter(apart).map(loot).max()
    }
}
