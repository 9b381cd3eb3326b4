use crate::kit::prelude::*;

const LARGEST: i32 = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32,);
    type Answer = Vec<u32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.int(0..=600),)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("the first number with 17 bits", (1 << 16,)),
            Large::new("the largest n", (LARGEST,)),
        ]
    }

    fn valid((n,): Self::Args) -> Validity {
        within("n", n, 0..=LARGEST)
    }

    fn brute((n,): Self::Args) -> Option<Self::Answer> {
        Some((0..=n).map(i32::count_ones).collect())
    }
}
