//! Arithmetic on whole numbers, written with `+`, `-`, `*` and `/` and no brackets.

use crate::random::{Draw, Rng};

const MOST: i64 = i32::MAX as i64;

impl Draw {
    /// An expression for which `flat_value` has an answer. `gaps` are what may surround a number.
    pub fn flat_expression(&mut self, operators: &[char], gaps: &[&str]) -> String {
        let greatest = self.pick(&[9, 9, 30, 30, 1000, i32::MAX]);
        let (mut text, mut finished, mut term) = (String::new(), 0, 0);
        let how_many = |rng: &mut Rng| vec![(); 1 + rng.len(0..=60)];
        self.vec_like(1..=61, how_many, |draw, ()| {
            let (operator, number) = (draw.pick(operators), i64::from(draw.int(0..=greatest)));
            let (before, after) = (draw.pick(gaps), draw.pick(gaps));
            let next = match operator {
                _ if text.is_empty() => (0, number),
                '*' => (finished, term * number),
                '/' if number == 0 => return,
                '/' => (finished, term / number),
                _ => (finished + term, number),
            };
            if next.0 + next.1 <= MOST {
                (finished, term) = next;
                if !text.is_empty() {
                    text.push(operator);
                }
                text += &format!("{before}{number}{after}");
            }
        });
        text
    }
}

impl Rng {
    /// An expression of nearly `len` characters, which repeats `pattern` with a digit from 1 to 9
    /// for each `d`. The pattern starts with `+` or `-`.
    pub fn long_expression(&mut self, len: usize, pattern: &str) -> String {
        let mut text = String::from("1");
        for symbol in pattern.repeat((len - 1) / pattern.len()).chars() {
            text.push(match symbol {
                'd' => char::from(b'1' + self.below(9) as u8),
                _ => symbol,
            });
        }
        text
    }
}

/// Splits the text into terms, and those into factors. `None` if it is malformed, has a leading
/// zero, divides by zero, or could pass 32 bits with its terms added in some order.
pub fn flat_value(text: &str) -> Option<i32> {
    let (mut total, mut magnitudes) = (0, 0);
    let mut signs = text.matches(['+', '-']);
    let mut sign = "+";
    for term in text.split(['+', '-']) {
        let mut operators = term.matches(['*', '/']);
        let (mut value, mut operator) = (1, "*");
        for factor in term.split(['*', '/']) {
            let number = plain_number(factor.trim())?;
            value = match operator {
                "*" => number.checked_mul(value)?,
                _ => i32::checked_div(value, number)?,
            };
            operator = operators.next().unwrap_or_default();
        }
        magnitudes = value.checked_add(magnitudes)?;
        total += if sign == "+" { value } else { -value };
        sign = signs.next().unwrap_or_default();
    }
    Some(total)
}

/// The number, if it fits in 32 bits and is written in the usual way.
pub fn plain_number(text: &str) -> Option<i32> {
    let number: i32 = text.parse().ok()?;
    (number.to_string() == text).then_some(number)
}
