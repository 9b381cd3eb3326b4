use crate::kit::prelude::*;

const MOST: usize = 6;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>,);
    type Answer = Vec<Vec<i32>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.distinct(1..=MOST - 1, -10..=10),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("the most values", (rng.distinct(MOST, -10..=10),)),
            Large::new("the most values, falling", ([10, 3, 1, 0, -1, -10],)),
        ]
    }

    fn valid((nums,): Self::Args) -> Validity {
        within("the number of values", nums.len(), 1..=MOST)?;
        all_within("a value", &nums, -10..=10)?;
        all_distinct("the values", &nums)
    }

    /// Inserts each value at every place of each ordering of those before it.
    fn brute((nums,): Self::Args) -> Option<Self::Answer> {
        let mut all: Self::Answer = vec![Vec::new()];
        for num in nums {
            let mut longer = Vec::new();
            for list in all {
                longer.extend(
                    (0..=list.len()).map(|place| [&list[..place], &[num], &list[place..]].concat()),
                );
            }
            all = longer;
        }
        Some(all)
    }
}
