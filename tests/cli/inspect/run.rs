//! `etude run`.

use serde_json::json;

use super::{almost_two_sum, attempting, python};
use crate::support::Home;

#[test]
fn any_input_runs_beside_the_references_answer_and_costs_nothing() {
    let home = attempting("two-sum", "python", &almost_two_sum());
    let right = json!({
        "args": [[3, 2, 4], 6], "expected": [1, 2], "got": [1, 2], "verdict": "pass",
        "output": "at 0\nat 1\nat 2\n", "message": "", "remarks": [],
    });
    for typed in [
        &["nums = [3,2,4], target = 6"][..],
        &["[3,2,4], 6"],
        &["[3,2,4]", "6"],
    ] {
        assert_eq!(home.json(&[&["run"], typed].concat()), right);
    }
    assert_eq!(home.json(&["run"])["args"], json!([[8, 3, 12, 6], 9]));
    let wrong = home.json_exiting(1, &["run", "[777, -780]", "-3"]);
    assert_eq!(
        (&wrong["verdict"], &wrong["got"]),
        (&json!("wrong_answer"), &json!([]))
    );
    assert!(home.records().is_empty());
}

#[test]
fn an_input_is_kept_and_checked_like_an_example() {
    let home = attempting("two-sum", "python", &almost_two_sum());
    assert_eq!(home.run(&["run", "[777, 1], 778"]).code, 1);
    home.ok(&["run", "[5, 1], 6"]);
    let checked = home.json_exiting(1, &["check"]);
    assert_eq!(checked["failure"]["args"], json!([[777, 1], 778]));
    assert_eq!(checked["failed_checks"], 0);
    // The latest input is shown with its prints, though it is not the one that fails.
    let text = home.run(&["check"]).stdout;
    assert!(
        text.contains("✓ Right answer  on your input\n\n  nums      [5, 1]"),
        "{text}"
    );
}

#[test]
fn an_input_outside_the_limits_is_told_which_and_is_not_kept() {
    let home = attempting("two-sum", "python", &almost_two_sum());
    home.refuses(&["run", "[777], 1"], &["2 <= nums.length"]);
    home.refuses(&["run", "[777, 1], 5"], &["exactly one pair"]);
    home.refuses(
        &["run", "nums = [777, 1]"],
        &["2 argument(s) (nums, target)"],
    );
    home.refuses(&["run", "--failed"], &["no check"]);
    home.refuses(&["run", "--example", "9"], &["no example 9"]);
    assert_eq!(home.json(&["check"])["verdict"], "pass");
    home.refuses(&["run"], &["no attempt is open"]);
}

#[test]
fn code_that_gives_no_answer_gets_its_verdict() {
    for (body, verdict, says) in [
        ("return (", "compile_error", "SyntaxError"),
        ("return nums[9]", "runtime_error", "IndexError"),
        (
            "while True:\n        nums[0] += 1",
            "time_limit",
            "while True:",
        ),
    ] {
        let code = python(&format!("def twoSum(self, nums, target):\n    {body}"));
        let run = attempting("two-sum", "python", &code).json_exiting(1, &["run"]);
        assert_eq!(
            (&run["verdict"], &run["expected"]),
            (&json!(verdict), &json!([1, 3]))
        );
        assert!(run["message"].as_str().unwrap().contains(says), "{run}");
    }
}

#[test]
fn values_are_written_in_the_learners_language() {
    let code = python("def hasCycle(self, head):\n    return None");
    let text = attempting("141", "python", &code)
        .run(&["run", "head = [1, 2], pos = -1"])
        .stdout;
    for row in [
        "head      1 → 2 → None",
        "expected  False",
        "got       None",
    ] {
        assert!(text.contains(row), "{text}");
    }
    let code = python("def containsDuplicate(self, nums):\n    return False");
    let long = json!(Vec::from_iter(0..12)).to_string();
    let text = attempting("217", "python", &code).ok(&["run", &long]);
    assert!(text.contains("10, 11]  (12 items)"), "{text}");
}

#[test]
fn a_mock_interview_runs_inputs_but_gives_no_help_and_no_name() {
    let home = Home::new();
    let opened = home.json(&["interview", "--lang", "python"]);
    home.write(
        opened["path"].as_str().unwrap(),
        "class Solution:\n    pass\n",
    );
    assert_eq!(home.run(&["run"]).code, 1);
    home.refuses(&["run", "1, 2, 3, 4, 5"], &["not an input of this drill"]);
    for help in [&["trace", "--mine"][..], &["note"]] {
        home.refuses(help, &["a mock interview gives no help"]);
    }
}
