//! What is said of failures that no known mistake explains.

use serde_json::Value;

use super::python;
use crate::support::Home;
use crate::toolchain::{children, installed, judge, judge_file, repository};

/// The model solution, with `wrong` as its answer. That may use the arguments and `right`.
fn spoiled(home: &Home, drill: &str, wrong: &str) -> String {
    let shown = home.json(&["show", drill]);
    let names = shown["arguments"].as_array().unwrap().iter();
    let names = Vec::from_iter(names.map(|name| name.as_str().unwrap())).join(", ");
    let stub = home.ok(&["stub", drill, "--lang", "python"]);
    let method = stub
        .rsplit("def ")
        .next()
        .unwrap()
        .split('(')
        .next()
        .unwrap();
    let model = home.ok(&["solution", drill, "--lang", "python"]);
    let body = format!(
        "def {method}(self, {names}):\n    right = Model().{method}(*deepcopy([{names}]))\n    return {wrong}"
    );
    model.replace("class Solution", "class Model") + &python(&body)
}

#[test]
fn a_pattern_says_what_all_the_failures_share() {
    let home = Home::new();
    for (drill, wrong, pattern) in [
        ("53", "right + 1", "Every wrong answer is 1 too high."),
        ("53", "7", "It gives the same answer, `7`, to every case."),
        (
            "53",
            "right - 2 * (len(set(nums)) < len(nums))",
            "It fails only when a value repeats in `nums`. Every wrong answer is 2 too low.",
        ),
        (
            "53",
            "right // (len(nums) - 1) * 0 + right",
            "It fails only when `nums` has a length of 1.",
        ),
        (
            "238",
            "sorted(right)",
            "Every wrong answer has the right values, in the wrong order.",
        ),
        (
            "238",
            "right[:-1]",
            "Every wrong answer lacks only the last item.",
        ),
        ("238", "nums", "Every wrong answer is `nums`, unchanged."),
    ] {
        let report = judge(&home, drill, "py", spoiled(&home, drill, wrong));
        let said = report["pattern"].as_str().unwrap_or_default();
        assert!(said.ends_with(pattern), "{wrong}: {report}");
    }
}

#[test]
fn failures_that_share_nothing_get_no_pattern() {
    let home = Home::new();
    // A checksum of the input decides, so longer inputs fail more often, but for no plain reason.
    let code = spoiled(
        &home,
        "53",
        "right + sum(hash((i, x, 7)) % 3 - 1 for i, x in enumerate(nums) if hash((x, i)) % 9 == 0)",
    );
    let file = home.write("noise.py", code);
    for seed in 1..=5 {
        let report = judge_file(&home, "53", &file, seed);
        assert_eq!(
            (&report["verdict"], &report["pattern"]),
            (&"wrong_answer".into(), &Value::Null)
        );
    }
}

#[test]
fn what_holds_of_only_some_wrong_answers_is_not_said() {
    let home = Home::new();
    for wrong in [
        "right[:-1] if nums[0] % 2 else right[::-1]",
        "right + [5] if nums[0] % 2 else right[::-1]",
        "[None] * len(right) if nums[0] % 2 else right[:1] + [None]",
    ] {
        let report = judge(&home, "238", "py", spoiled(&home, "238", wrong));
        let said = report["pattern"].as_str().unwrap_or_default();
        assert!(
            report["verdict"] != "pass" && !said.contains("Every"),
            "{wrong}: {report}"
        );
    }
}

#[test]
fn a_slip_at_an_edge_is_the_problems_own_and_blames_no_block() {
    let home = Home::new();
    let file = repository("drills/search/rotting-oranges/mistakes/nothing-to-rot.py");
    let text = home.run(&["judge", "994", file.to_str().unwrap()]).stdout;
    assert!(text.contains('┃') && !text.contains("Revisit"), "{text}");
}

#[test]
#[ignore = "takes a minute, and prints the figures of docs/performance.md"]
fn most_wrong_solutions_written_blind_get_a_name_or_a_pattern() {
    let home = Home::new();
    let (mut named, mut patterned, mut failed) = (0, 0, 0);
    for drill in children(&repository("tests/blind")) {
        let id = drill.file_name().unwrap().to_str().unwrap();
        for file in children(&drill) {
            assert!(installed(file.extension().unwrap().to_str().unwrap()));
            let report = judge_file(&home, id, file.to_str().unwrap(), 1);
            failed += usize::from(report["verdict"] != "pass");
            named += usize::from(report["verdict"] != "pass" && !report["mistake"].is_null());
            patterned += usize::from(!report["pattern"].is_null());
        }
    }
    println!("of {failed} that fail, {named} are named and {patterned} get a pattern");
    assert!((named + patterned) * 100 >= failed * 60);
}
