use proptest::prelude::*;
use serde_json::Value;

use super::{Bounds, Constraints, Measure, Quantity};
use crate::fuzz::{damaged, seeded, values};

const FUNCTION: &str = "f(nums: int[], k: int) -> int";
const GRID: &str = "f(grid: int[][], col: int) -> int";
const TEXT: &str = "f(s: string, words: string[]) -> int";
const TREE: &str = "f(root: TreeNode, k: int) -> int";
const PAIRS: &str = "f(all: int[][], one: int[]) -> int";
const CLASS: &str = "C(n: int) { put(key: int, value: int) -> void; get(key: int) -> int }";

/// The lines are separated by semicolons.
fn parse(signature: &str, lines: &str) -> Result<Constraints, String> {
    let lines: Vec<String> = lines.split("; ").map(String::from).collect();
    Constraints::parse(&signature.parse().unwrap(), &lines).map_err(|error| error.to_string())
}

fn args(text: &str) -> Vec<Value> {
    serde_json::from_str(&format!("[{text}]")).unwrap()
}

/// A signature, constraints, arguments that just keep them, some that break them, and the reason.
#[rustfmt::skip]
static CHECKS: [[&str; 5]; 23] = [
    [FUNCTION, "1 <= nums.length <= 2", "[1, 1], 0", "[1, 1, 1], 0", "nums.length is 3"],
    [FUNCTION, "-10^3 <= nums[i], k <= 1,000", "[-1000], 1000", "[0, -1001], 0", "nums[i] is -1001"],
    [FUNCTION, "-10^3 <= nums[i], k <= 1,000", "[], -1000", "[], 1001", "k is 1001"],
    [FUNCTION, "-2^31 < k <= 2^31 - 1", "[], 2147483647", "[], -2147483648", "k is -2147483648"],
    [FUNCTION, "n = nums.length; k <= n * (n - 1)", "[0, 0], 2", "[0, 0], 3", "k is 3 and nums.length is 2"],
    [FUNCTION, "nums[i] != k", "[], 1", "[0, 1], 1", "nums[i] is 1 and k is 1"],
    [FUNCTION, "`nums` is sorted in ascending order", "[-1, 2, 2, 10], 0", "[2, 1], 0", "nums is out of order"],
    [FUNCTION, "`nums` has no duplicates", "[2, 1], 0", "[2, 1, 2], 0", "nums holds 2 twice"],
    [GRID, "`grid` has 1 to 2 rows and columns", "[[1, 2]], 0", "[[1, 2, 3]], 0", "the number of columns is 3"],
    [GRID, "`grid` has 1 to 2 rows", "[[1], [2]], 0", "[[1], []], 0", "grid has rows of different lengths"],
    [GRID, "`grid` is n by n; col <= n^2", "[[1]], 1", "[[1, 2]], 1", "grid is not square"],
    [GRID, "0 <= col < grid[0].length", "[[1, 2]], 1", "[], 0", "a list is too short"],
    [GRID, "`grid` has at most 2 cells in all", "[[1], [], [2]], 0", "[[1], [2, 3]], 0", "the total length of grid[i] is 3"],
    [TEXT, "`s` and `words[i]` consist of digits and `, `", r#""1, 2", ["3"]"#, r#""", ["3a"]"#, "words[i] holds 'a'"],
    [TEXT, "words[i].length == s.length", r#""é", ["b"]"#, r#""a", ["b", ""]"#, "words[i].length is 0 and s.length is 1"],
    [TREE, "`root` has 0 to 2 nodes", "[1, null, 2], 0", "[1, 2, 3], 0", "the number of nodes in root is 3"],
    [TREE, "1 <= Node.val, k <= the number of nodes", "[1, null, 2], 2", "[2], 1", "a value in root is 2 and the number of nodes in root is 1"],
    [TREE, "`root` is a binary search tree", "[5, 2, null, null, 4], 0", "[5, 2, null, null, 5], 0", "root is out of order or repeats a value"],
    [PAIRS, "`all[i]` and `one` are [a, b]", "[[1, 2]], [1, 2]", "[[1, 2], [3]], [1, 2]", "all[i].length is 1"],
    [PAIRS, "`all[i]` and `one` are [a, b]; a < b", "[[1, 2], [5, 6]], [8, 9]", "[[1, 9], [5, 5]], [0, 1]", "a in all[i] is 5 and b in all[i] is 5"],
    [PAIRS, "`all[i]` and `one` are [a, b]; a < b", "[], [8, 9]", "[], [1, 0]", "a in one is 1 and b in one is 0"],
    [CLASS, "0 <= key < n", r#"["C", "put"], [[2], [1, 7]]"#, r#"["C", "put", "get"], [[2], [1, 7], [2]]"#, "key is 2 and n is 2"],
    [CLASS, "at most 1 calls", r#"["C", "get"], [[2], [1]]"#, r#"["C", "get", "get"], [[2], [1], [1]]"#, "the number of calls is 2"],
];

#[test]
fn each_form_accepts_its_edge_and_names_the_line_that_is_broken() {
    for [signature, lines, legal, illegal, found] in CHECKS {
        let constraints = parse(signature, lines).unwrap();
        assert_eq!(constraints.check(&args(legal)), Ok(()), "{lines}");
        let broken = constraints.check(&args(illegal)).unwrap_err();
        let named = |line| broken == format!("{found}, which breaks the limit \"{line}\"");
        assert!(lines.split("; ").any(named), "{lines}: {broken}");
    }
}

#[test]
fn a_line_that_cannot_be_checked_is_refused_with_the_reason() {
    for (signature, lines, reason) in [
        (
            FUNCTION,
            "1 <= num.length",
            "`num` is not an argument (there are: nums, k)",
        ),
        (FUNCTION, "values may repeat", "`values` is not an argument"),
        (FUNCTION, "1 <= nums <= 5", "not a whole number"),
        (FUNCTION, "1 <= k.length", "has no length"),
        (FUNCTION, "1 <= k[i]", "has no index"),
        (FUNCTION, "k", "expected `<=`"),
        (FUNCTION, "1 <= k <= 5 or so", "expected the end"),
        (FUNCTION, "1 <= k <= 10 <= 5", "two numbers"),
        (FUNCTION, "1 <= k <= 1,00", "a space after a comma"),
        (FUNCTION, "k <= 2^2^3", "needs brackets"),
        (FUNCTION, "nums[i] + 1 <= k", "must stand alone"),
        (FUNCTION, "k = nums.length", "already in use"),
        (FUNCTION, "`nums` consists of digits", "not text"),
        (
            FUNCTION,
            "`nums` has 1 to 5 values",
            "compare its `.length`",
        ),
        (FUNCTION, "0 <= Node.val", "no argument is a linked list"),
        (FUNCTION, "at most 5 calls", "only a class"),
        (FUNCTION, "5 <= k <= 1", "no value for k"),
        (FUNCTION, "1 <= k; k < 1", "no value for k"),
        (GRID, "grid[i][i] == 0", "expected `j`"),
        (TEXT, "`s` consists of vowels", "expected lowercase letters"),
        (CLASS, "key < value", "both have many values"),
    ] {
        let error = parse(signature, lines).unwrap_err();
        assert!(error.contains(reason), "{lines}: {error}");
    }
}

#[test]
fn bounds_follow_through_other_arguments() {
    let of_k = |lines, earlier| -> Option<Bounds> {
        let constraints = parse(FUNCTION, lines).unwrap();
        let k = Quantity::new(&constraints.params()[1].0, Measure::Value);
        constraints.bounds(&k, &args(earlier))
    };
    assert_eq!(of_k("0 <= k < nums.length <= 9", ""), Some((0, 8)));
    assert_eq!(of_k("0 <= k < nums.length <= 9", "[7, 7]"), Some((0, 1)));
    assert_eq!(
        of_k("n = nums.length; n <= k <= n^2; 2 <= n <= 5", ""),
        Some((2, 25))
    );
    assert_eq!(of_k("0 <= k < nums.length", ""), None);
    // An empty list would allow any k.
    assert_eq!(of_k("0 <= nums[i] <= k <= 9", ""), None);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_line_is_refused_or_checks_any_arguments(
        (signature, lines) in (0..CHECKS.len())
            .prop_flat_map(|at| (Just(CHECKS[at][0]), damaged(&CHECKS[at][1..2]))),
        value in values(&["C", "get"]),
    ) {
        let args = value.as_array().cloned().unwrap_or_default();
        if let Err(reason) = parse(signature, &lines).and_then(|parsed| parsed.check(&args)) {
            prop_assert!(reason.contains(" is invalid: ") || reason.contains("breaks the limit"));
        }
    }
}
