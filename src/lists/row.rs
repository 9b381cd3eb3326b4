//! What one line of a list's file says, before it is matched with a problem.

use super::names::Link;
use crate::drill::Difficulty;

/// A larger number is an internal id or a count, and not a problem's number.
const MAX_NUMBER: u32 = 9999;

#[derive(Debug, Clone, Default)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub link: Option<Link>,
    /// It may be the row's own number, and not LeetCode's.
    pub number: Option<u32>,
    /// The number stands alone or after `LC`, so it does not count the rows.
    pub is_leetcode_number: bool,
    pub title: Option<String>,
    pub tier: Option<Difficulty>,
    pub topic: Option<&'static str>,
    pub frequency: Option<f32>,
}

/// The number in `217`, `#217`, `LC 217` or `217.`.
pub fn number_of(text: &str) -> Option<u32> {
    let digits = without_number_prefix(text.trim()).trim_end_matches('.');
    let is_digits = digits.bytes().all(|byte| byte.is_ascii_digit());
    (digits.parse().ok()).filter(|number| is_digits && (1..=MAX_NUMBER).contains(number))
}

/// The text from its first digit on, if only a word such as `LC` comes before that.
pub fn without_number_prefix(text: &str) -> &str {
    let (prefix, rest) = text.split_at(text.find(|c: char| c.is_ascii_digit()).unwrap_or(0));
    let word = prefix.trim_end_matches([' ', '#', '-', '.']).to_lowercase();
    match word.as_str() {
        "" | "lc" | "leetcode" | "problem" | "no" | "q" => rest,
        _ => text,
    }
}
