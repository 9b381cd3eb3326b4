//! What only the learner's own drills need: cases from a Python script, and a drill to start from.

mod cases;
mod draws;
mod scaffold;

use anyhow::{Result, ensure};

pub use cases::Script;
pub use scaffold::write_scaffold;

/// An id names files and is typed in commands, and a number would be taken for LeetCode's.
pub fn check_id(id: &str) -> Result<()> {
    let is_plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-' | '_');
    ensure!(
        id.len() <= 100
            && id.chars().all(is_plain)
            && !id.starts_with(['-', '_'])
            && id.contains(char::is_alphabetic),
        "{id:?} cannot be an id; use lowercase words with hyphens between, as in my-drill-2"
    );
    Ok(())
}
