//! Which problem a file is matched to, and which files are never run.

use std::os::unix::fs::symlink;

use serde_json::{Value, json};

use super::{CLIMB, TWO_SUM, file, import_expecting, wrong_climb};
use crate::support::Home;

const SEARCH: &str = "class Solution:
    def search(self, nums: List[int], target: int) -> int:
        at = bisect_left(nums, target)
        return at if at < len(nums) and nums[at] == target else -1
";

const ROB: &str = "class Solution:
    def rob(self, nums: List[int]) -> int:
        skip = take = 0
        for value in nums:
            skip, take = max(skip, take), skip + value
        return max(skip, take)
";

const COOLDOWN: &str = "class Solution:
    def maxProfit(self, prices: List[int]) -> int:
        held, sold, free = -inf, 0, 0
        for price in prices:
            held, sold, free = max(held, free - price), held + price, max(free, sold)
        return max(sold, free)
";

const KADANE_FROM_ZERO: &str = "class Solution:
    def maxSubArray(self, nums: List[int]) -> int:
        return max(accumulate(nums, lambda best, value: max(0, best + value), initial=0))
";

#[test]
#[rustfmt::skip]
fn a_slug_a_header_or_a_link_comes_before_any_number() {
    let vscode = format!("# @lc app=leetcode.cn id=70 lang=python3\nexit()\n# @lc code=start\n{CLIMB}# @lc code=end\n");
    let nvim = format!("# @leet imports start\nfrom missing import *\n# @leet imports end\n# @leet start\n{CLIMB}# @leet end\n");
    let leetgo = format!("from leetgo_py import *\n# @lc code=begin\n{CLIMB}# @lc code=end\nn = read_line()\n");
    let linked = format!("# https://leetcode.com/problems/climbing-stairs/description/\n{CLIMB}");
    import_expecting(&Home::new(), &[
        ("0792-binary-search/0792-binary-search.py", SEARCH, "passed binary-search"),
        ("0001-climbing-stairs/climbing-stairs.py", CLIMB, "passed climbing-stairs"),
        ("submissions/0070-climbing-stairs/solution.py", CLIMB, "passed climbing-stairs"),
        ("70.爬楼梯.py", &vscode, "passed climbing-stairs"),
        ("70.climbing-stairs-python3.py", &nvim, "passed climbing-stairs"),
        ("python/0070.climbing-stairs/solution.py", &leetgo, "passed climbing-stairs"),
        ("Day 1/198.py", &linked, "passed climbing-stairs"),
        ("05 Binary Search/Climbing Stairs.py", CLIMB, "passed climbing-stairs"),
        ("src/LC70_FollowUp_2.py", CLIMB, "passed climbing-stairs"),
        ("0198.py", CLIMB, "passed climbing-stairs"),
        ("0070-climbing-stairs/own_name.py", &CLIMB.replace("climbStairs", "ways"), "passed climbing-stairs"),
        ("0070-climbing-stairs/other.py", "def square(n):\n    return n * n\n", "not_graded climbing-stairs"),
        ("0101-0200/stairs.py", CLIMB, "passed climbing-stairs"),
        ("100 Days of Code/stairs.py", CLIMB, "passed climbing-stairs"),
        ("0070-no-such-problem/solution.py", TWO_SUM, "unmatched"),
        ("0198-min-stack-of-plates/solution.py", CLIMB, "unmatched"),
        ("1046-max-consecutive-ones-iii/a.sql", "SELECT 1", problem("max-consecutive-ones-iii", "not_graded")),
    ]);
}

/// The catalogue grows, so a problem of the built-in lists may have gained its drill.
fn problem(id: &str, with_a_drill: &str) -> &'static str {
    let has_drill = Home::new().run(&["stub", id, "--lang", "python"]).code == 0;
    format!("{} {id}", if has_drill { with_a_drill } else { "no_drill" }).leak()
}

#[test]
#[rustfmt::skip]
fn a_function_name_matches_only_with_the_examples() {
    let cooldown = problem("best-time-to-buy-and-sell-stock-with-cooldown", "passed");
    let cooldown = if cooldown.starts_with("passed") { cooldown } else { "unmatched" };
    let two_problems = format!("{CLIMB}\n{ROB}");
    let helper = CLIMB.replace("class Solution:", "class Solution:\n    def ways(self, n):\n        return self.climbStairs(n)");
    let block = Home::new().ok(&["solution", "prefix-sums", "--lang", "python", "--json"]);
    let block: Value = serde_json::from_str(&block).unwrap();
    import_expecting(&Home::new(), &[
        ("daily/2021-04-27.py", ROB, "passed house-robber"),
        ("daily/2021-04-28.py", SEARCH, "passed binary-search"),
        ("daily/2021-04-29.py", &two_problems, "passed climbing-stairs passed house-robber"),
        ("daily/2021-04-30.py", &wrong_climb(), "wrong climbing-stairs"),
        ("house_robber_2.py", ROB, "passed house-robber"),
        ("House Robber II/warm-up.py", ROB, "passed house-robber"),
        ("daily/see.py", &format!("# Similar: https://leetcode.com/problems/house-robber-ii/\n{ROB}"), "passed house-robber"),
        ("daily/cooldown.py", COOLDOWN, cooldown),
        ("daily/kadane.py", KADANE_FROM_ZERO, "wrong maximum-subarray"),
        ("daily/sorted.py", &TWO_SUM.replace("index]", "index + 1]"), "unmatched"),
        ("daily/helper.py", &helper, "unmatched"),
        ("textbook/binary_search.py", "def binary_search(a, x):\n    return a.index(x)\n", "unmatched"),
        ("prefix-sums.py", block["code"].as_str().unwrap(), "unmatched"),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_is_no_solution_is_not_run() {
    let home = Home::new();
    home.write("old/0070-climbing-stairs/binary.py", b"\x7fELF\0\0\0");
    home.write("old/0070-climbing-stairs/huge.py", "#".repeat(2 << 20));
    symlink(home.path("old"), home.path("old/loop")).unwrap();
    symlink("self.py", home.path("old/self.py")).unwrap();
    let stub = "# @leet start\nclass Solution:\n    def climbStairs(self, n: int) -> int:\n        \n# @leet end\n";
    let elsewhere = format!("# https://www.lintcode.com/problem/111/\n{CLIMB}");
    let report = import_expecting(&home, &[
        ("70.climbing-stairs.py", stub, "stub climbing-stairs"),
        ("src/Lint70.py", CLIMB, "unmatched"),
        ("hackerrank/climbing-stairs.py", CLIMB, "unmatched"),
        ("stairs.py", &elsewhere, "unmatched"),
        ("Data Structures & Algorithms/binarySearch/submission-0.py", SEARCH, "unmatched"),
        ("SQL/sql-select/submission-0.sql", "SELECT 1", "unmatched"),
        ("0070-climbing-stairs/a.kt", "fun climbStairs() = 1", "not_graded climbing-stairs"),
        ("0070-climbing-stairs/README.md", CLIMB, ""),
        ("node_modules/0070-climbing-stairs.py", CLIMB, ""),
        ("target/0070-climbing-stairs.py", CLIMB, ""),
        (".git/0070-climbing-stairs.py", CLIMB, ""),
    ]);
    for name in ["binary", "huge"] {
        assert_eq!(file(&report, &format!("0070-climbing-stairs/{name}.py"))["status"], "unreadable");
    }
    let unmatched = file(&report, "stairs.py");
    assert_eq!([&unmatched["drill"], &unmatched["verdict"]], [&Value::Null; 2]);
    assert_eq!((&report["added"], home.records().len()), (&json!(0), 0));
}

#[test]
#[rustfmt::skip]
fn submissions_are_graded_from_the_newest_until_one_passes() {
    let (home, wrong) = (Home::new(), wrong_climb());
    let wrong_sum = TWO_SUM.replace("index]", "0]");
    import_expecting(&home, &[
        ("Data Structures & Algorithms/two-integer-sum/submission-9.py", &wrong_sum, "superseded two-sum"),
        ("Data Structures & Algorithms/two-integer-sum/submission-10.py", TWO_SUM, "passed two-sum"),
        ("Data Structures & Algorithms/two-integer-sum/submission-11.py", &wrong_sum, "wrong two-sum"),
        ("70-climbing-stairs/2021-07-22 11.45.55 - Accepted - runtime 44ms - memory 14.5MB.py", CLIMB, "passed climbing-stairs"),
        ("70-climbing-stairs/2021-07-23 09.00.00 - Accepted - runtime 4ms - memory 14MB.py", &wrong, "wrong climbing-stairs"),
        ("70-climbing-stairs/2021-07-24 09.00.00 - Wrong Answer - runtime NA - memory NA.py", &wrong, "rejected climbing-stairs"),
    ]);
    let text = home.ok(&["import", "old"]);
    for news in ["✗ Wrong  1 problem", "n = 20\n", "expected 10946, got 0", "1 rejected submission"] {
        assert!(text.contains(news), "{news}: {text}");
    }
    assert!(!text.contains("submission-11"), "{text}");
}

#[test]
fn bad_arguments_are_refused_and_an_empty_folder_says_so() {
    let home = Home::new();
    home.refuses(&["import", "nowhere"], &["nowhere", "folder of solutions"]);
    home.refuses(
        &["import", "nowhere", "--dry-run"],
        &["cannot read the folder"],
    );
    let records = home.write("old/history.jsonl", "");
    home.refuses(&["import", &records, "--dry-run"], &["is for a folder"]);
    assert!(
        home.ok(&["import", "old"])
            .contains("no code in this folder")
    );
}
