use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32,);
    type Answer = i32;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (2 * draw.int(0..=i32::MAX / 2),)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![Large::new("nearly every bit set", (i32::MAX - 3,))]
    }

    fn valid((n,): Self::Args) -> Validity {
        within("n", n, 0..=i32::MAX - 1)?;
        require(n % 2 == 0, "n is even")
    }

    fn brute((n,): Self::Args) -> Option<i32> {
        Some(n.reverse_bits())
    }
}
