//! Code that gives right answers on ordinary cases, and what else the judge finds out about it.
//!
//! A file's name starts with what is due: `wrong`, `slow`, `rule` (it breaks one), `remark` (it misses
//! a follow-up) or `right`.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::Home;
use crate::toolchain::{children, installed, judge, judge_file, repository};

const LEAST_MARKED_PERCENT: usize = 95;

struct Outcome {
    path: PathBuf,
    due: String,
    found: &'static str,
    report: Value,
}

fn outcomes(folder: &str, seeds: RangeInclusive<u64>) -> Vec<Outcome> {
    let (home, mut outcomes, mut toolchains) = (Home::new(), Vec::new(), BTreeMap::new());
    for drill in children(&repository(folder)) {
        let id = drill.file_name().unwrap().to_str().unwrap();
        for path in children(&drill) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let extension = name.rsplit('.').next().unwrap().to_owned();
            let is_installed =
                *(toolchains.entry(extension)).or_insert_with_key(|it| installed(it));
            for seed in seeds.clone().filter(|_| is_installed) {
                let report = judge_file(&home, id, path.to_str().unwrap(), seed);
                outcomes.push(Outcome {
                    path: path.clone(),
                    due: name.split('-').next().unwrap().to_owned(),
                    found: kind_of(&report),
                    report,
                });
            }
        }
    }
    outcomes
}

fn kind_of(report: &Value) -> &'static str {
    match report["verdict"].as_str().unwrap() {
        "pass" if report["slow"] == true => "slow",
        "pass" if report["broken_rule"].is_string() => "rule",
        "pass" if report["remarks"] != json!([]) => "remark",
        "pass" => "right",
        "time_limit" | "memory_limit" => "slow",
        "compile_error" => "uncompiled",
        _ => "wrong",
    }
}

fn assert_as_due<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) {
    let misses = outcomes.into_iter().filter(|it| it.found != it.due);
    let misses = misses.map(|it| format!("{}: {:.500}", it.path.display(), it.report.to_string()));
    assert_eq!(Vec::from_iter(misses), [""; 0]);
}

#[test]
fn each_kind_is_found_in_every_language() {
    assert_as_due(&outcomes("tests/kinds", 1..=1));
}

#[test]
#[ignore = "takes twenty times as long"]
fn each_kind_is_found_under_twenty_seeds() {
    assert_as_due(&outcomes("tests/kinds", 1..=20));
}

#[test]
#[ignore = "takes several minutes"]
fn growth_is_judged_rightly_in_code_written_blind() {
    let outcomes = outcomes("tests/growth", 1..=1);
    let (slow, right): (Vec<_>, Vec<_>) = outcomes.iter().partition(|it| it.due == "slow");
    let missed = Vec::from_iter(
        slow.iter()
            .filter(|it| it.found != "slow")
            .map(|it| &it.path),
    );
    println!(
        "{} right, {} slow, not marked: {missed:#?}",
        right.len(),
        slow.len()
    );
    assert_as_due(right.into_iter().filter(|it| it.found != "remark"));
    assert!((slow.len() - missed.len()) * 100 >= slow.len() * LEAST_MARKED_PERCENT);
}

#[test]
fn a_slow_pass_says_how_its_time_grew() {
    let scan = repository("tests/kinds/binary-search/slow-scan.py");
    let text = Home::new().ok(&["judge", "704", scan.to_str().unwrap()]);
    assert!(
        text.contains("your time grew as n; the target is log n"),
        "{text}"
    );
}

#[test]
fn a_rule_is_not_broken_by_a_comment_a_test_or_a_function_of_the_same_name() {
    let code = "import bisect


def bisect_left(nums, target):  # Not bisect.bisect_right(nums, target).
    low, high = 0, len(nums)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if nums[middle] < target else (low, middle)
    return low


class Solution:
    def lowerBound(self, nums, target):
        return bisect_left(nums, target)


def test():
    assert Solution().lowerBound([1], 2) == bisect.bisect([1], 2)
";
    assert_eq!(
        kind_of(&judge(&Home::new(), "lower-bound", "py", code)),
        "right"
    );
}
