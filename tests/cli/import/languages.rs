//! Each language's files are graded as their authors meant them, or not at all.

use serde_json::Value;

use super::{CLIMB, file, import_expecting, wrong_climb};
use crate::support::Home;
use crate::toolchain::installed;

const PYTHON_2: &str = "class Solution(object):
    def search(self, nums, target):
        low, high = 0, len(nums) - 1
        for _ in xrange(40):
            if low > high: break
\t    middle = low + 2 * (high - low) / 4
            print 'at', middle
            if nums[middle] == target: return middle
            if nums[middle] < target: low = middle + 1
            else: high = middle - 1
        return -1
";

const PYTHON_2_UNMARKED: &str = "class Solution:
    def hammingWeight(self, n):
        bits = {}
        while n:
            bits[len(bits)] = n % 2
            n /= 2
        return len(filter(None, bits.values() + []))
";

const PYTHON_INTERVALS: &str = "class Solution:
    def canAttendMeetings(self, intervals: List[Interval]) -> bool:
        intervals.sort(key=lambda it: it.start)
        return all(a.end <= b.start for a, b in zip(intervals, intervals[1:]))
";

const PYTHON_WITH_HELPERS: &str = "from ..common.tree import TreeNode, build
class Depth:
    def max_depth(self, root: TreeNode) -> int:
        return 1 + max(self.max_depth(root.left), self.max_depth(root.right)) if root else 0
tree = build(input())
print(Depth().max_depth(tree))
";

#[test]
#[rustfmt::skip]
fn python() {
    let home = Home::new();
    let trie = home.json(&["solution", "208", "--lang", "python"]);
    let trie = trie["code"].as_str().unwrap().replace("class Trie:", "class PrefixTree:");
    let duplicate = "class Solution:\n    def hasDuplicate(self, nums):\n        return len(set(nums)) < len(nums)\n";
    let needs_helper = CLIMB.replace("return a", "return identity(a)");
    let report = import_expecting(&home, &[
        ("704.binary-search.py", PYTHON_2, "passed binary-search"),
        ("704.binary-search-v2.py", &PYTHON_2.replace("low > high", "low >= high"), "wrong binary-search"),
        ("191.number-of-1-bits.py", PYTHON_2_UNMARKED, "passed number-of-1-bits"),
        ("meeting-schedule/submission-0.py", PYTHON_INTERVALS, "passed meeting-rooms"),
        ("meeting-schedule/submission-1.py", &PYTHON_INTERVALS.replace("<=", "<"), "wrong meeting-rooms"),
        ("implement-prefix-tree/submission-0.py", &trie, "passed implement-trie-prefix-tree"),
        ("duplicate-integer/submission-0.py", duplicate, "passed contains-duplicate"),
        ("trees/maximum_depth_of_binary_tree.py", PYTHON_WITH_HELPERS, "passed maximum-depth-of-binary-tree"),
        ("twice/climbing-stairs.py", &format!("{CLIMB}{}", wrong_climb()), "passed climbing-stairs"),
        ("helper/climbing-stairs.py", &format!("from util import identity\n{needs_helper}"), "not_graded climbing-stairs"),
        ("prints/climbing-stairs.py", &CLIMB.replace("return a", "print(a)"), "not_graded climbing-stairs"),
        ("broken/climbing-stairs.py", &CLIMB.replace("(n):", "(n)"), "not_graded climbing-stairs"),
        ("crash/climbing-stairs.py", &CLIMB.replace("return a", "return [a][n]"), "wrong climbing-stairs"),
    ]);
    let verdict = |folder| &file(&report, &format!("{folder}/climbing-stairs.py"))["verdict"];
    assert_eq!([verdict("helper"), verdict("prints")], [&Value::Null; 2]);
    assert_eq!([verdict("broken"), verdict("crash")], ["compile_error", "runtime_error"]);
}

#[test]
fn a_language_that_is_not_installed_gives_no_verdict() {
    let home = Home::new();
    home.write("config.toml", "commands.java = 'no-such-javac'");
    let code = "class Solution { int climbStairs(int n) { return n; } }";
    let files = [("LC70.java", code, "not_graded climbing-stairs")];
    let report = import_expecting(&home, &files);
    assert_eq!(report["files"][0]["verdict"], Value::Null);
    let text = home.ok(&["import", "old"]);
    assert!(
        text.contains("no-such-javac") && !text.contains("Wrong"),
        "{text}"
    );
}

/// One file from a project of its own, and NeetCode's form of Meeting Rooms.
#[track_caller]
fn passes(extension: &str, depth_path: &str, depth: &str, meetings: &str) {
    if installed(extension) {
        let submission = format!("meeting-schedule/submission-0.{extension}");
        let files = [
            (depth_path, depth, "passed maximum-depth-of-binary-tree"),
            (&submission, meetings, "passed meeting-rooms"),
        ];
        import_expecting(&Home::new(), &files);
    }
}

#[test]
fn java() {
    let depth = "package trees;
import common.TreeNode;
import static common.Trees.parse;
import org.junit.Test;
public class LC104 {
    public static int maxDepth(TreeNode root) {
        return root == null ? 0 : 1 + Math.max(maxDepth(root.left), maxDepth(root.right));
    }
    @Test
    public void works() { assertEquals(1, maxDepth(parse(\"[1]\"))); }
    public static void main(String[] args) { System.out.println(maxDepth(parse(\"[]\"))); }
}";
    let meetings = "class Solution {
    public boolean canAttendMeetings(List<Interval> intervals) {
        intervals.sort((a, b) -> a.start - b.start);
        for (int i = 1; i < intervals.size(); i++)
            if (intervals.get(i).start < intervals.get(i - 1).end) return false;
        return true;
    }
}";
    passes("java", "src/main/java/trees/LC104.java", depth, meetings);
}

#[test]
fn cpp() {
    let depth = "#include \"../common/tree.h\"
class Solution { public: int maxDepth(TreeNode* root) { return 0; } };
class Recursive {
public:
    int maxDepth(TreeNode* root) {
        return root ? 1 + max(maxDepth(root->left), maxDepth(root->right)) : 0;
    }
};
int main() { cout << Recursive().maxDepth(parse(\"[1]\")); }";
    let meetings = "class Solution {
public:
    bool canAttendMeetings(vector<Interval>& intervals) {
        sort(intervals.begin(), intervals.end(), [](auto& a, auto& b) { return a.start < b.start; });
        for (size_t i = 1; i < intervals.size(); i++)
            if (intervals[i].start < intervals[i - 1].end) return false;
        return true;
    }
};";
    passes("cpp", "Day 3/depth.cpp", depth, meetings);
}

#[test]
fn rust() {
    let depth = "pub struct Solution {}
use crate::util::tree::{
    to_tree, TreeNode,
};
use std::{cell::RefCell, rc::Rc};
impl Solution {
    pub fn max_depth(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let Some(node) = root else { return 0 };
        let node = node.borrow();
        1 + Self::max_depth(node.left.clone()).max(Self::max_depth(node.right.clone()))
    }
}
#[cfg(test)]
mod tests {
    use super::*;
    #[test]
    fn test_104() { assert_eq!(Solution::max_depth(tree![1]), 1); }
}";
    let meetings = "impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Interval>) -> bool {
        intervals.sort_by_key(|it| it.start);
        intervals.windows(2).all(|pair| pair[0].end <= pair[1].start)
    }
}";
    let path = "src/problem/p0104_maximum_depth_of_binary_tree.rs";
    passes("rs", path, depth, meetings);
}

#[test]
fn go() {
    let depth = "package leetcode

import (
    \"github.com/someone/leetcode/structures\"
)

type TreeNode = structures.TreeNode

func maxDepth(root *TreeNode) int {
    if root == nil {
        return 0
    }
    return 1 + max(maxDepth(root.Left), maxDepth(root.Right))
}";
    let meetings = "func canAttendMeetings(intervals []Interval) bool {
    sort.Slice(intervals, func(a, b int) bool { return intervals[a].start < intervals[b].start })
    for i := 1; i < len(intervals); i++ {
        if intervals[i].start < intervals[i-1].end {
            return false
        }
    }
    return true
}";
    let path = "104.maximum-depth-of-binary-tree-golang.go";
    passes("go", path, depth, meetings);
}

#[test]
fn javascript() {
    let depth = "const { TreeNode, parse } = require('../tree');
const maxDepth = (root) => 0;
const maxDepth = (root) => root ? 1 + Math.max(maxDepth(root.left), maxDepth(root.right)) : 0;
console.log(maxDepth(parse('[1]')));";
    let meetings = "class Solution {
    canAttendMeetings(intervals) {
        intervals.sort((a, b) => a.start - b.start);
        return intervals.every((it, i) => i === 0 || intervals[i - 1].end <= it.start);
    }
}";
    passes("js", "104/index.js", depth, meetings);
}
