use crate::kit::prelude::*;

const LARGEST: i32 = 1000;

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, i32);
    type Answer = i32;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.int(-LARGEST..=LARGEST), draw.int(-LARGEST..=LARGEST))
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![
            Large::new("the largest sum", (LARGEST, LARGEST)),
            Large::new("the extremes cancel", (LARGEST, -LARGEST)),
        ]
    }

    fn valid((a, b): Self::Args) -> Validity {
        within("a", a, -LARGEST..=LARGEST)?;
        within("b", b, -LARGEST..=LARGEST)
    }

    fn brute((a, b): Self::Args) -> Option<i32> {
        Some(a + b)
    }
}
