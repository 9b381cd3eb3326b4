use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32,);
    type Answer = usize;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.int(1..=i32::MAX),)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![Large::new("every bit set", (i32::MAX,))]
    }

    fn valid((n,): Self::Args) -> Validity {
        within("n", n, 1..=i32::MAX)
    }

    fn brute((n,): Self::Args) -> Option<usize> {
        Some(format!("{n:b}").matches('1').count())
    }
}
