//! The one call of the diff algorithm. `similar` is generic and slow to compile, so every diff goes
//! through the same instance of it.

use similar::TextDiff;

/// Compares two texts line by line. The search is bounded, so the diff of long and very different
/// texts is right but may not be the shortest.
pub fn diff_lines<'a>(old: &'a str, new: &'a str) -> TextDiff<'a, 'a, str> {
    TextDiff::from_lines(old, new)
}
