use crate::kit::prelude::*;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32,);
    type Answer = Vec<i32>;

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

    fn brute((n,): Self::Args) -> Option<Self::Answer> {
        let powers = (0..31).map(|exponent| 2_i32.pow(exponent));
        Some(powers.filter(|power| n / power % 2 == 1).collect())
    }
}
