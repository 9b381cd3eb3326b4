use crate::kit::prelude::*;

const LONGEST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = i32;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let n = draw.len(1..=LONGEST) as i32;
        let missing = draw.int(0..=n);
        let shuffled = draw.chance(0.8);
        let mut nums = Vec::new();
        for num in (0..=n).filter(|&num| num != missing) {
            let places = 0..=if shuffled { nums.len() as i32 } else { 0 };
            let from_the_end = draw.int_like(places.clone(), |rng| rng.int(places));
            nums.insert(nums.len() - from_the_end as usize, num);
        }
        (nums,)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let any_but_one = rng.distinct(LONGEST, 0..=LONGEST as i32);
        let all_but_the_top = rng.distinct(LONGEST, 0..=LONGEST as i32 - 1);
        vec![
            Large::growing("a gap near the top", [400, LONGEST], |n| {
                let mut nums: Vec<usize> = (0..=n).filter(|&num| num != n * 9 / 10).collect();
                rng.shuffle(&mut nums);
                (nums,)
            })
            .exposes("list-searched-for-each"),
            Large::new("a gap anywhere", (any_but_one,)).exposes("list-searched-for-each"),
            Large::new("the largest answer", (all_but_the_top,)).exposes("list-searched-for-each"),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the length of nums", nums.len(), 1..=LONGEST)?;
        all_within("a value", &nums, 0..=nums.len() as i32)?;
        all_distinct("the values", nums)
    }

    fn brute((nums,): Self::Args) -> Option<i32> {
        (0..=nums.len() as i32).find(|num| !nums.contains(num))
    }
}
