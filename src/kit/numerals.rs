//! Numbers written out: as digits in some base, most significant first, or as Roman numerals.

use std::ops::RangeInclusive;

use super::checks::require;
use crate::drill::Validity;
use crate::random::{Draw, Rng};

/// How each digit is written in the thousands, the hundreds, the tens and the units.
pub const ROMAN_PLACES: [&[&str]; 4] = [
    &["", "M", "MM", "MMM"],
    &["", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"],
    &["", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"],
    &["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"],
];

impl Draw {
    /// A number with no leading zero. It often ends in a run of the highest digit, through which a
    /// carry goes on.
    pub fn digits(&mut self, len: RangeInclusive<usize>, base: i32) -> Vec<i32> {
        let mut digits = self.ints_like(len.clone(), 0..=base - 1, |rng| {
            let len = rng.len(len);
            let mut digits = rng.patterned_ints(len, 0..=base - 1);
            if rng.chance(0.35) {
                digits[rng.below(len).saturating_sub(1)..].fill(base - 1);
            }
            digits
        });
        if digits.len() > 1 {
            digits[0] = digits[0].max(1);
        }
        digits
    }
}

impl Rng {
    /// Uniformly random digits, of which the first is not zero.
    pub fn digits(&mut self, len: usize, base: i32) -> Vec<i32> {
        let mut digits = self.ints(len, 0..=base - 1);
        digits[0] = self.int(1..=base - 1);
        digits
    }
}

pub fn digit_text(digits: &[i32]) -> String {
    digits.iter().map(i32::to_string).collect()
}

pub fn no_leading_zero(number: &str) -> Validity {
    require(
        number == "0" || !number.starts_with('0'),
        "no number has a leading zero",
    )
}

/// For a value from 1 to 3,999.
pub fn roman_numeral(value: usize) -> String {
    let digits = [value / 1000, value / 100 % 10, value / 10 % 10, value % 10];
    (0..4).map(|at| ROMAN_PLACES[at][digits[at]]).collect()
}
