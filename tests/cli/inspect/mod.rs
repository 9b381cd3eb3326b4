//! What helps a learner to understand their own code: runs, traces, patterns, slips and notes.

mod debug;
mod notes;
mod patterns;
mod run;
mod slips;
mod trace;

use crate::support::Home;

/// A home with an open attempt whose file holds this code.
fn attempting(drill: &str, language: &str, code: &str) -> Home {
    let home = Home::new();
    let opened = home.json(&["start", drill, "--lang", language]);
    home.write(opened["path"].as_str().unwrap(), code);
    home
}

/// A Python solution with this method, given as its `def` line and its body, both unindented.
pub fn python(method: &str) -> String {
    let indented = method.lines().map(|line| format!("    {line}\n"));
    format!("class Solution:\n{}", indented.collect::<String>())
}

/// Two Sum with prints. It is right unless `nums` starts with 777, which is written as a product so
/// that no hidden case holds it.
pub fn almost_two_sum() -> String {
    python(
        "def twoSum(self, nums, target):
    seen = {}
    for i, x in enumerate(nums):
        print('at', i)
        if target - x in seen and nums[0] != 21 * 37:
            return [seen[target - x], i]
        seen[x] = i
    return []",
    )
}
