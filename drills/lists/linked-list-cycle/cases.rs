use crate::kit::prelude::*;

const MOST: usize = 10_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<i32>, i32);
    type Answer = bool;

    fn generate(draw: &mut Draw) -> Self::Args {
        let list = draw.ints(0..=MOST, -100_000..=100_000);
        let cyclic = !list.is_empty() && draw.chance(0.45);
        let pos = if cyclic {
            draw.int(0..=list.len() as i32 - 1)
        } else {
            -1
        };
        (list, pos)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let list = rng.ints(MOST, -100_000..=100_000);
        vec![
            Large::new("a long list that ends", (&list, -1)),
            Large::new("one long ring", (&list, 0)),
            Large::new("a long way to a short cycle", (&list, MOST - 2)),
        ]
    }

    fn valid((list, pos): Self::Args) -> Validity {
        nodes_within(&list, 0..=MOST, -100_000..=100_000)?;
        within("pos", pos, -1..=list.len() as i32 - 1)
    }

    fn brute((_, pos): Self::Args) -> Option<bool> {
        Some(pos >= 0)
    }
}
