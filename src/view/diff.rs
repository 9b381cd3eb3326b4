//! The one call of the diff algorithm.
//!
//! `similar` is generic and slow to compile. Its `TextDiff` would compile all six of its algorithms,
//! each with its own copy of Myers's as a fallback, so Myers's is called directly.

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::udiff::UnifiedHunkHeader;
use similar::{DiffOp, group_diff_ops};

/// The search is bounded, so the diff of long and very different lists is right but may not be the
/// shortest.
pub(super) fn diff_lines(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut ops = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut ops, old, 0..old.len(), new, 0..new.len());
    ops.into_inner().into_inner().into_ops()
}

/// The diff of two texts in the format of `diff -u`. It is empty if they are equal.
pub fn unified_diff(titles: [&str; 2], texts: [&str; 2]) -> String {
    let [old, new] = texts.map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let mut diff = String::new();
    for hunk in group_diff_ops(diff_lines(&old, &new), 3) {
        if diff.is_empty() {
            diff = format!("--- {}\n+++ {}\n", titles[0], titles[1]);
        }
        diff += &format!("{}\n", UnifiedHunkHeader::new(&hunk));
        for change in hunk.iter().flat_map(|op| op.iter_changes(&old, &new)) {
            diff += &format!("{}{}", change.tag(), change.value());
            if !diff.ends_with('\n') {
                diff += "\n\\ No newline at end of file\n";
            }
        }
    }
    diff
}

#[cfg(test)]
mod tests {
    use super::unified_diff;

    #[test]
    fn a_unified_diff_is_what_patch_reads() {
        assert_eq!(
            unified_diff(["old", "new"], ["a\nb\nc\n", "a\nB\nc"]),
            "--- old\n+++ new\n@@ -1,3 +1,3 @@\n a\n-b\n-c\n+B\n+c\n\\ No newline at end of file\n"
        );
        assert_eq!(unified_diff(["old", "new"], ["a\n", "a\n"]), "");
    }
}
