use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let list = draw.ints(0..=MOST, -100..=100);
        let present = !list.is_empty() && draw.chance(0.85);
        let x = if present {
            draw.pick(&list)
        } else {
            draw.int(-100..=100)
        };
        (list, x)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("half of the nodes go", (rng.ints(MOST, 0..=1), 1)),
            Large::new("all of a long list goes", (vec![100; MOST], 100)),
        ]
    }

    fn valid((list, x): Self::Args) -> Validity {
        nodes_within(&list, 0..=MOST, -100..=100)?;
        within("x", x, -100..=100)
    }

    fn brute((mut list, x): Self::Args) -> Option<Self::Answer> {
        list.retain(|&value| value != x);
        Some(list)
    }
}
