//! The numbers that a solution writes out. One that it uses as a marker may be a legal value too.

use super::Source;

/// Ordinary cases are full of numbers up to this size.
const LARGEST_COMMON: u32 = 9;
const MOST_LITERALS: usize = 8;

impl Source<'_> {
    /// Its unusual whole numbers, in the order in which they first appear.
    pub fn literals(&self) -> Vec<i32> {
        literals(self.text, self.language.about().comment)
    }
}

fn literals(text: &str, comment: &str) -> Vec<i32> {
    let mut found = Vec::new();
    // The statement stands in comments, with many numbers of its own.
    let lines = text.lines().filter_map(|line| line.split(comment).next());
    for line in lines {
        let code: String = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let code = code.replace(" ** ", "**").replace(" << ", "<<");
        let is_in_word = |letter: char| letter.is_alphanumeric() || "_'".contains(letter);
        let mut rest = code.as_str();
        while let Some(start) = rest.find(is_in_word) {
            let is_negative = rest[..start].trim_end_matches('(').ends_with('-');
            let (value, after) = expression(&rest[start..], is_in_word);
            let value = value.and_then(|it| i32::try_from(if is_negative { -it } else { it }).ok());
            found.extend(
                value.filter(|it| it.unsigned_abs() > LARGEST_COMMON && !found.contains(it)),
            );
            if found.len() == MOST_LITERALS {
                return found;
            }
            rest = after;
        }
    }
    found
}

/// The value of the word that `text` starts with, or of a power or a shift of two words, and the
/// text after it.
fn expression(text: &str, is_in_word: impl Fn(char) -> bool) -> (Option<i64>, &str) {
    let word_end = |text: &str| text.find(|it| !is_in_word(it)).unwrap_or(text.len());
    let (word, rest) = text.split_at(word_end(text));
    let Some((operator @ ("**" | "<<"), right)) = rest.split_at_checked(2) else {
        return (number(word), rest);
    };
    let (exponent, rest) = right.split_at(word_end(right));
    let operands = number(word).zip(number(exponent).and_then(|it| it.try_into().ok()));
    let value = operands.and_then(|(left, exponent)| match operator {
        "**" => left.checked_pow(exponent),
        _ => left.checked_mul(2_i64.checked_pow(exponent)?),
    });
    (value, rest)
}

/// Such as `1_000`, `1'000`, `0x3f`, `1e9`, `42L` or `42i32`.
fn number(word: &str) -> Option<i64> {
    word.starts_with(|it: char| it.is_ascii_digit())
        .then_some(())?;
    let word = word.to_lowercase().replace(['_', '\''], "");
    let word = word.split(['i', 'u', 'l']).next()?;
    match word.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None => word.parse::<f64>().ok().map(|it| it as i64),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::literals;
    use crate::fuzz::{damaged, seeded};

    const CODE: &str = "// 1 <= n <= 500
        x42 = -9999; y = x - 12 + 1_001L; // 77
        z = [0x3f, 1e4, -(10 ** 6), 1 << 20, 3, 12, 1 << 40, 'é', 42i32];";

    #[test]
    fn numbers_are_found_however_they_are_written() {
        let found = [-9999, 12, 1001, 63, 10_000, -1_000_000, 1 << 20, 42];
        assert_eq!(literals(CODE, "//"), found);
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn damaged_code_gives_a_few_distinct_numbers(code in damaged(&[CODE])) {
            let found = literals(&code, "//");
            prop_assert!(found.len() <= 8 && (1..found.len()).all(|at| !found[..at].contains(&found[at])));
        }
    }
}
