use crate::kit::prelude::*;

const MOST: i32 = 16;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, i32);
    type Answer = Vec<Vec<i32>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let n = draw.len(1..=11) as i32;
        (n, draw.int(1..=n))
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("the most selections", (MOST, MOST / 2)),
            Large::new("all but one of the most numbers", (MOST, MOST - 1)),
        ]
    }

    fn valid((n, k): Self::Args) -> Validity {
        within("n", n, 1..=MOST)?;
        within("k", k, 1..=n)
    }

    fn brute((n, k): Self::Args) -> Option<Self::Answer> {
        let masks = (0..1u32 << n).filter(|mask| mask.count_ones() == k as u32);
        let members = |mask: u32| {
            (1..=n)
                .filter(|number| (mask >> (number - 1)) & 1 == 1)
                .collect()
        };
        let mut all: Self::Answer = masks.map(members).collect();
        all.sort_unstable();
        Some(all)
    }
}
