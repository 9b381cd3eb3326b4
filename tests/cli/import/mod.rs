//! `etude import FOLDER`, on folders in the shapes that people have.

mod history;
mod languages;
mod layouts;

use serde_json::Value;

use crate::support::Home;

const TWO_SUM: &str = "class Solution:
    def twoSum(self, nums: List[int], target: int) -> List[int]:
        seen = {}
        for index, value in enumerate(nums):
            if target - value in seen:
                return [seen[target - value], index]
            seen[value] = index
";

const CLIMB: &str = "class Solution:
    def climbStairs(self, n: int) -> int:
        a, b = 1, 1
        for _ in range(n):
            a, b = b, a + b
        return a
";

/// It is right on the examples, where n is small.
fn wrong_climb() -> String {
    CLIMB.replace("return a", "return a if n < 20 else 0")
}

fn write_folder(home: &Home, folder: &str, files: &[(&str, &str)]) {
    for (path, code) in files {
        home.write(&format!("{folder}/{path}"), code);
    }
}

/// Imports files that each come with what should become of them: a status, then any problem.
#[track_caller]
fn import_expecting(home: &Home, files: &[(&str, &str, &str)]) -> Value {
    for (path, code, _) in files {
        home.write(&format!("old/{path}"), code);
    }
    let report = home.json(&["import", "old"]);
    let mut surprises = Vec::new();
    for (path, _, expected) in files {
        let entries = report["files"].as_array().unwrap().iter();
        let entries = Vec::from_iter(entries.filter(|file| file["path"] == *path));
        let words = entries
            .iter()
            .flat_map(|it| [&it["status"], &it["problem"]]);
        if Vec::from_iter(words.filter_map(Value::as_str)).join(" ") != *expected {
            surprises.push(format!("{path} should be {expected:?}: {entries:?}"));
        }
    }
    assert!(surprises.is_empty(), "{}", surprises.join("\n\n"));
    report
}

fn file<'a>(report: &'a Value, path: &str) -> &'a Value {
    let mut files = report["files"].as_array().unwrap().iter();
    files.find(|file| file["path"] == path).unwrap()
}
