use crate::kit::prelude::*;

const CELLS: &str = ".@#abcdefABCDEF";

pub struct Cases;

impl Spec for Cases {
    type Args = (i32, char);
    type Answer = i32;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mask = draw.int_like(0..=63, |rng| rng.int(0..=63));
        (mask, draw.pick(CELLS.as_bytes()).into())
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        vec![Large::new("the last key, with all the others", (31, 'f'))]
    }

    fn valid((mask, cell): Self::Args) -> Validity {
        within("mask", mask, 0..=63)?;
        spelled_with("cell", &cell.to_string(), CELLS)
    }

    /// Reads the keys off the mask's binary digits.
    fn brute((mask, cell): Self::Args) -> Option<i32> {
        let digits = format!("{mask:06b}");
        let mut after = String::new();
        for (key, digit) in "fedcba".chars().zip(digits.chars()) {
            if cell == '#' || (cell == key.to_ascii_uppercase() && digit == '0') {
                return Some(-1);
            }
            after.push(if cell == key { '1' } else { digit });
        }
        i32::from_str_radix(&after, 2).ok()
    }
}
