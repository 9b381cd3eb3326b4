//! Generated cases keep their limits, whatever choices the shrinker replays.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{BuiltInCases, CaseFunctions};
use crate::drill::constraints::Constraints;
use crate::drill::{CaseSource, Json, check_args};
use crate::fuzz::seeded;
use crate::random::{Draw, Rng, Scale};

/// A signature and its constraints, for each shape that has a default.
#[rustfmt::skip]
const DEFAULTS: [(&str, &[&str]); 9] = [
    ("f(a: int[], k: int) -> int", &["1 <= k <= a.length <= 9", "-5 <= a[i] <= 5", "`a` is sorted in ascending order", "`a` has no duplicates"]),
    ("f(a: int[], b: int[]) -> int", &["0 <= a.length == b.length <= 9", "0 <= a[i], b[i] <= 5"]),
    ("f(s: string, words: string[]) -> int", &["1 <= s.length, words.length <= 9", "words[i].length <= s.length", "`s` and `words` consist of `xy`"]),
    ("f(grid: int[][], col: int) -> int", &["`grid` has 2 to 4 rows", "`grid` has 1 to 7 columns", "0 <= grid[i][j] <= 1", "0 <= col < grid[0].length"]),
    ("f(grid: int[][]) -> int", &["`grid` is n by n", "1 <= n <= 5", "0 <= grid[i][j] <= 9"]),
    ("f(all: int[][]) -> int", &["0 <= all.length <= 9", "`all[i]` is [a, b]", "-2^31 <= a < b <= 2^31 - 1"]),
    ("f(n: int, all: int[][]) -> int", &["1 <= n, all.length <= 9", "`all[i]` is [a, b]", "0 <= a <= b < n"]),
    ("f(root: TreeNode) -> int", &["`root` has 0 to 9 nodes", "0 <= Node.val <= 9", "`root` is a binary search tree"]),
    ("f(root: TreeNode, head: ListNode) -> int", &["`root` and `head` have 0 to 9 nodes", "0 <= Node.val <= 9", "`root` has no duplicates"]),
];

fn default_cases(signature: &str, lines: &[&str]) -> BuiltInCases {
    static NO_FUNCTIONS: CaseFunctions = CaseFunctions::new(|_| Ok(Json::of(&())));
    let lines: Vec<String> = lines.iter().map(|&line| line.to_owned()).collect();
    BuiltInCases {
        examples: Vec::new(),
        functions: &NO_FUNCTIONS,
        constraints: Constraints::parse(&signature.parse().unwrap(), &lines).unwrap(),
    }
}

#[test]
fn the_default_large_case_is_at_the_limits() {
    let cases = default_cases(DEFAULTS[0].0, DEFAULTS[0].1);
    let large = cases.large(&mut Rng::new(1, 0, Scale::Extreme)).unwrap();
    let (list, k): (Vec<i32>, i32) = large[0].args.read().unwrap();
    assert_eq!((list.len(), k), (9, 9));
}

#[test]
fn a_drill_with_no_default_is_told_what_to_write() {
    for (signature, reason) in [
        ("f(a: int[]) -> int", "no range for a[i]"),
        ("f(a: string) -> int", "no alphabet for a"),
        ("f(a: bool[]) -> int", "no default for `a: bool[]`"),
        ("C() { f(a: int[]) -> int }", "a class has no default"),
    ] {
        let cases = default_cases(signature, &["1 <= a.length <= 9"]);
        let error = format!(
            "{:#}",
            cases.generate(&mut Draw::replay(Vec::new())).unwrap_err()
        );
        assert!(
            error.contains("needs a `generate`") && error.contains(reason),
            "{error}"
        );
    }
}

fn any_choices() -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(prop_oneof![0..9_u64, any::<u64>()], 0..60)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn default_cases_keep_the_constraints(which in 0..DEFAULTS.len(), choices in any_choices(), seed: u64) {
        let (signature, lines) = DEFAULTS[which];
        let cases = default_cases(signature, lines);
        let large = cases.large(&mut Rng::new(seed, 0, Scale::Extreme)).unwrap();
        let draws = [Draw::replay(choices), Draw::fresh(Rng::new(seed, 1, Scale::Small))];
        let small = draws.map(|mut draw| cases.generate(&mut draw).unwrap());
        for args in large.into_iter().map(|case| case.args).chain(small) {
            prop_assert_eq!(check_args(&signature.parse().unwrap(), &args), Ok(()));
            prop_assert_eq!(cases.valid(&args).unwrap(), Ok(()));
        }
    }

    #[test]
    fn any_choices_stay_within_the_limits(choices in any_choices()) {
        let mut draw = Draw::replay(choices);
        let values = draw.distinct(2..=5, -3..=3);
        let tree = draw.search_tree(1..=4, i32::MIN..=i32::MAX);
        let graph = draw.graph(1..=4, 6).connected();
        let distinct: HashSet<_> = values.iter().filter(|value| value.abs() <= 3).collect();
        prop_assert!(distinct.len() == values.len() && (2..=5).contains(&values.len()));
        prop_assert!(tree.values_in_order().is_sorted_by(|a, b| a < b));
        prop_assert!(graph.edges.len() >= graph.nodes - 1);
    }
}
