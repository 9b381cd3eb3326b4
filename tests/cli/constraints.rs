//! The limits of a drill, as a learner meets them.

use serde_json::json;

use crate::support::Home;

const LIMITS: &str = r#"limits = ["1 to 100,000 values, each -1,000 to 1,000"]"#;

fn own_drill_with(limits: &str) -> Home {
    let home = Home::new();
    home.ok(&["new", "rise"]);
    let manifest = home.read("drills/rise/drill.toml");
    assert!(manifest.contains(LIMITS));
    home.write("drills/rise/drill.toml", manifest.replace(LIMITS, limits));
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
fn prose_limits_are_never_parsed_or_enforced() {
    let home = own_drill_with("limits = ['nums[i] != 7', '1 <= typo']");
    assert_eq!(
        home.json(&["show", "rise"])["limits"],
        json!(["nums[i] != 7", "1 <= typo"])
    );
    home.ok(&["solve", "rise", "[7]"]);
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
