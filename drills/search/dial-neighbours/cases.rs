use crate::kit::prelude::*;

const DIALS: usize = 8;

pub struct Cases;

impl Spec for Cases {
    type Args = (String,);
    type Answer = Vec<String>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        (draw.text(1..=DIALS, DIGITS),)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![Large::new("the most dials", ("09182736",))]
    }

    fn valid((code,): Self::Args) -> Validity {
        within("the length of code", code.len(), 1..=DIALS)?;
        spelled_with("code", &code, DIGITS)
    }

    /// Arithmetic on the code as one number.
    fn brute((code,): Self::Args) -> Option<Self::Answer> {
        let (number, width): (i32, _) = (code.parse().ok()?, code.len());
        let clicks = (0..width as u32).rev().flat_map(|place| {
            let unit = 10_i32.pow(place);
            match number / unit % 10 {
                0 => [unit, 9 * unit],
                9 => [-9 * unit, -unit],
                _ => [unit, -unit],
            }
        });
        Some(
            clicks
                .map(|by| format!("{:0width$}", number + by))
                .collect(),
        )
    }
}
