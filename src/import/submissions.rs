//! The tools that save every submission to a problem, and the order of what they save.

use std::path::Path;

/// As leetcode-export writes them between the date and the runtime.
const REJECTIONS: [&str; 7] = [
    "Wrong Answer",
    "Time Limit Exceeded",
    "Memory Limit Exceeded",
    "Output Limit Exceeded",
    "Runtime Error",
    "Compile Error",
    "Internal Error",
];

pub fn is_neetcode_submission(path: &Path) -> bool {
    let number = stem(path).strip_prefix("submission-");
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

pub fn was_accepted(path: &Path) -> bool {
    fields(path).any(|field| field == "Accepted")
}

pub fn was_rejected(path: &Path) -> bool {
    fields(path).any(|field| REJECTIONS.contains(&field))
}

/// Whether it is one of the submissions in a problem's folder.
pub fn is_in_a_series(path: &Path) -> bool {
    is_neetcode_submission(path) || was_accepted(path) || was_rejected(path)
}

/// The numbers in the file's name, by which later submissions sort later.
pub fn order(path: &Path) -> Vec<u64> {
    let numbers = stem(path).split(|it: char| !it.is_ascii_digit());
    numbers.filter_map(|number| number.parse().ok()).collect()
}

fn fields(path: &Path) -> impl Iterator<Item = &str> {
    stem(path).split(" - ").skip(1)
}

fn stem(path: &Path) -> &str {
    let stem = path.file_stem().and_then(|stem| stem.to_str());
    stem.unwrap_or_default()
}
