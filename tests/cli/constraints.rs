//! The limits of a drill, as a learner meets them.

use std::fs;

use serde_json::json;

use crate::support::Home;
use crate::toolchain::{judge, repository};

const LIMITS: &str = r#"limits = ["1 to 100,000 values, each -1,000 to 1,000"]"#;

/// The drill that `etude new` wrote in release 0.1, with these lines in place of its limits.
fn own_drill_with(limits: &str) -> Home {
    let home = Home::new();
    for name in ["drill.toml", "cases.py", "solution.py"] {
        let path = format!("drills/rise/{name}");
        let text =
            fs::read_to_string(repository("tests/fixtures/release-0.1").join(&path)).unwrap();
        assert_eq!(text.contains(LIMITS), name == "drill.toml");
        home.write(&path, text.replace(LIMITS, limits));
    }
    home
}

#[test]
fn a_broken_limit_is_named() {
    let home = Home::new();
    let reasons = ["amount is -1", "\"0 <= amount <= 10,000\""];
    home.refuses(&["solve", "coin-change", "[1]", "-1"], &reasons);
    home.refuses(&["solve", "two-sum", "[1, 2]", "9"], &["exactly one pair"]);
}

#[test]
fn an_own_drill_may_declare_constraints_beside_its_prose() {
    let home = own_drill_with("constraints = ['nums[i] != 7']\nlimits = ['no luck']");
    assert_eq!(
        home.json(&["show", "rise"])["limits"],
        json!(["nums[i] != 7", "no luck"])
    );
    home.refuses(&["solve", "rise", "[7]"], &["\"nums[i] != 7\""]);
    home.refuses(&["solve", "rise", "[]"], &["1 to 100,000 values"]);
}

#[test]
fn an_own_drill_of_the_first_release_works_unchanged() {
    let home = own_drill_with(LIMITS);
    home.ok(&["verify", "rise", "--lang", "python"]);
    home.refuses(&["solve", "rise", "[]"], &["1 to 100,000 values"]);
}

#[test]
fn prose_limits_are_never_parsed_or_enforced() {
    // Each would refuse most inputs, or fail to parse, if it were read as a constraint.
    let prose = [
        "nums[i] != 7",
        "nums.length <= 1",
        "`nums` is sorted in ascending order",
        "5 <= nums.length <= 1",
        "1 <= typo",
        "at most 5 calls",
        "`nums",
        "",
    ];
    let home = own_drill_with(&format!("limits = {}", json!(prose)));
    assert_eq!(home.json(&["show", "rise"])["limits"], json!(prose));
    home.ok(&["solve", "rise", "[7, 1]"]);
    let report = judge(&home, "rise", "py", home.read("drills/rise/solution.py"));
    assert_eq!(
        (&report["verdict"], &report["total"]),
        (&json!("pass"), &json!(207))
    );
}

#[test]
fn an_invalid_constraint_is_reported_with_its_line() {
    let home = own_drill_with("constraints = [\n'0 < nums.length',\n'1 <= typo',\n]");
    let manifest = home.read("drills/rise/drill.toml");
    let line = 1 + manifest
        .lines()
        .position(|line| line.contains("typo"))
        .unwrap();
    let reasons = [&format!("line {line}:"), "`typo` is not an argument"];
    home.refuses(&["show", "rise"], &reasons);
}
