//! A pass that is slow or breaks a rule is recorded, and can be improved on for the rest of its day.

use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::{Learner, save};
use crate::support::Home;
use crate::toolchain::repository;

pub const BRUTE_FORCE: &str = "class Solution:
    def twoSum(self, nums, target):
        for j, value in enumerate(nums):
            if target - value in nums[:j]:
                return [nums.index(target - value), j]
";
pub const LINEAR: &str = "class Solution:
    def twoSum(self, nums, target):
        seen = {}
        for j, value in enumerate(nums):
            if target - value in seen:
                return [seen[target - value], j]
            seen[value] = j
";

fn passed_slowly() -> (Learner, PathBuf) {
    let learner = Learner::new();
    let file = learner.open(&["start", "two-sum"]);
    let slow = learner.at(1).check(&file, BRUTE_FORCE, 0);
    assert_eq!(
        (&slow["slow"], &slow["rating"]),
        (&json!(true), &json!("hard"))
    );
    (learner, file)
}

fn counting(learner: &Learner) -> Value {
    let mut log: Vec<Value> = serde_json::from_value(learner.json(&["log"])).unwrap();
    log.retain(|attempt| attempt["undone"] == false);
    assert_eq!(log.len(), 1);
    log.remove(0)
}

#[test]
fn a_better_pass_replaces_a_slow_one() {
    let (learner, file) = passed_slowly();
    assert_eq!(learner.json(&["today"])["open"], Value::Null);
    learner.check(&file, "def (", 1);
    assert_eq!(counting(&learner)["code"], BRUTE_FORCE);

    assert_eq!(learner.at(2).check(&file, LINEAR, 0)["rating"], "easy");
    let attempt = counting(&learner);
    assert_eq!(
        [&attempt["code"], &attempt["seconds"], &attempt["mistakes"]],
        [&json!(LINEAR), &json!(120), &json!([])]
    );
    assert_eq!(
        learner.json(&["stats", "two-sum"])["reviews"][0]["rating"],
        "easy"
    );
    assert!(learner.ok(&["log"]).contains("replaced by a better pass"));
    learner.refuses(&["check"], &["no attempt is open"]);
    learner.refuses(&["redo"], &["no undo"]);
}

#[test]
fn it_can_be_improved_after_the_next_drill_was_opened_and_never_for_the_worse() {
    let (learner, file) = passed_slowly();
    for _ in 0..3 {
        learner.ok(&["hint"]);
    }
    assert_eq!(learner.json(&["next"])["drill"], "double");
    let better = learner.check(&file, LINEAR, 0);
    assert_eq!([&better["drill"], &better["rating"]], ["two-sum", "hard"]);
    assert_eq!(counting(&learner)["code"], LINEAR);
}

#[test]
fn it_stands_after_giving_up_and_once_its_day_is_over() {
    let (learner, file) = passed_slowly();
    save(&file, "# half a better idea\n", 2);
    assert_eq!(learner.json(&["giveup"])["rating"], "hard");
    assert_eq!(learner.json(&["start", "two-sum"])["resumed"], true);

    learner
        .at(24 * 60)
        .refuses(&["check"], &["no attempt is open"]);
    assert_eq!(learner.json(&["start", "two-sum"])["resumed"], false);
    assert!(
        fs::read_to_string(&file)
            .unwrap()
            .contains("NotImplementedError")
    );
    assert_eq!(counting(&learner)["code"], BRUTE_FORCE);
    assert_eq!(
        learner.json(&["log", "--drafts"])[0]["code"],
        "# half a better idea\n"
    );
}

#[test]
fn a_broken_rule_is_rated_hard_until_a_better_pass_replaces_it() {
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    let sorted = read("tests/kinds/top-k-heap/rule-sorted.py");
    let sentence =
        "Your code uses `sorted`, and the point of this drill is to pick the values with a heap.";
    let learner = Learner::new();
    let file = learner.open(&["start", "top-k-heap"]);
    let first = learner.at(1).check(&file, &sorted, 0);
    assert_eq!(
        [&first["broken_rule"], &first["slow"], &first["rating"]],
        [&json!(sentence), &json!(false), &json!("hard")]
    );
    assert!(learner.ok(&["log"]).contains("broke a rule"));
    assert_eq!(learner.records()[0]["broken_rule"], sentence);

    let better = learner.check(&file, &read("drills/heaps/top-k-heap/solution.py"), 0);
    assert_eq!(
        [&better["broken_rule"], &better["rating"]],
        [&Value::Null, &json!("easy")]
    );

    let home = Home::new();
    let division = read("tests/kinds/product-of-array-except-self/rule-division.py");
    home.write("old/product-of-array-except-self.py", division);
    assert!(home.ok(&["import", "old"]).contains("breaks a rule"));
    assert_eq!(home.json(&["log"])[0]["rating"], "hard");
}
