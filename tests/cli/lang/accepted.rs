//! Right code that LeetCode accepts, although it is untidy, unusual or newer than the toolchain.

use serde_json::{Value, json};

use crate::support::Home;
use crate::toolchain::{home_with_every_kind, installed, judge, provided};

const KEYS: &str = "shortest-path-to-get-all-keys";

#[track_caller]
fn assert_remark(report: &Value, verdict: &str, words: &str) {
    assert_eq!(report["verdict"], verdict, "{report}");
    assert!(report["remarks"].to_string().contains(words), "{report}");
}

fn home_with_python(version: &str) -> Option<Home> {
    let python = provided(&format!("python{version}/bin/python"))?;
    let home = home_with_every_kind();
    home.ok(&["config", "commands.python", python.to_str().unwrap()]);
    Some(home)
}

#[test]
fn failing_only_outside_the_published_limits_earns_a_remark() {
    let home = Home::new();
    let model = home.ok(&["solution", KEYS, "--lang", "python"]);
    let code = model.replace("if held == all_keys:", "if held and held == all_keys:");
    let report = judge(&home, KEYS, "py", code);
    assert_remark(&report, "pass", "LeetCode's limits rule that out");
}

#[test]
fn rust_may_wrap_round_but_a_wrong_answer_is_blamed_on_the_overflow() {
    if !installed("rs") {
        return;
    }
    let home = home_with_every_kind();
    let report = |body| {
        let code = format!("impl Solution {{ pub fn climb_stairs(n: i32) -> i32 {{ {body} }} }}");
        judge(&home, "climbing-stairs", "rs", code)
    };
    let one_sum_too_many = report("(0..=n).fold((1, 1), |(a, b): (i32, i32), _| (b, a + b)).1 - 0");
    assert_eq!(one_sum_too_many["verdict"], "wrong_answer");
    let harmless = report("(0..n).fold((1, 1), |(a, b): (i32, i32), _| (b, a + b)).0");
    assert_remark(&harmless, "pass", "attempt to add with overflow");
    let harmful = report("(0..n).fold((1, 1), |(a, b): (u16, u16), _| (b, a + b)).0 as i32");
    assert_eq!(harmful["verdict"], "runtime_error");
    assert!(harmful["message"].to_string().contains("overflow"));
}

#[test]
fn cpp_may_index_what_it_reserved_but_no_further() {
    if !installed("cpp") {
        return;
    }
    let report = |room: &str| {
        let code = format!(
            "class Solution {{ public: int climbStairs(int n) {{
                vector<int> ways; ways.reserve({room}); ways[0] = ways[1] = 1;
                for (int i = 2; i <= n; i++) ways[i] = ways[i - 1] + ways[i - 2];
                return ways[n];
            }} }};"
        );
        judge(&Home::new(), "climbing-stairs", "cpp", code)
    };
    assert_remark(&report("n + 1"), "pass", "use `resize`");
    assert_eq!(report("n")["verdict"], "runtime_error");
}

#[test]
fn rust_of_either_edition_passes() {
    if !installed("rs") {
        return;
    }
    let home = Home::new();
    for only_there in [
        "if let Some(m) = Some(n) && m < 0 { return 0; }",
        "let gen = n; let n = gen;",
    ] {
        let code = format!(
            "impl Solution {{ pub fn climb_stairs(n: i32) -> i32 {{
                {only_there}
                (1..n).fold((1, 1), |(a, b), _| (b, a + b)).1
            }} }}"
        );
        let report = judge(&home, "climbing-stairs", "rs", code);
        assert_eq!(report["verdict"], "pass", "{report}");
    }
}

#[test]
fn code_copied_from_a_page_gives_the_clean_files_result() {
    let home = Home::new();
    for extension in ["py", "rs", "cpp", "java", "js", "ts", "go", "c"] {
        if installed(extension) {
            let clean = home.ok(&["solution", "grid-neighbours", "--lang", extension]);
            let spaced = clean.replace("  ", "\u{a0} ");
            let pasted = format!("```{extension}\n// Grid Neighbours\n\u{200b}{spaced}```\n");
            let report = judge(&home, "grid-neighbours", extension, pasted);
            assert_eq!(report["verdict"], "pass", "{extension}: {report}");
        }
    }
}

#[test]
fn code_that_is_too_new_is_told_the_version_that_it_needs() {
    let Some(home) = home_with_python("3.9") else {
        return;
    };
    let report = |body: &str| {
        let code = format!("def differenceOf(a, b):\n    return {body}\n");
        judge(&home, "int-extremes", "py", code)
    };
    let too_new = report("sum(x - y for x, y in pairwise([a, b]))");
    let needs = "`pairwise` needs Python 3.10 or newer, and this is 3.9";
    assert_remark(&too_new, "runtime_error", needs);
    assert_eq!(report("pairwize([a, b])")["remarks"], json!([]));
}

#[test]
fn recursion_goes_deep_on_every_python_and_recursion_without_end_is_told() {
    for version in ["3.9", "3.12", "3.14"] {
        let Some(home) = home_with_python(version) else {
            return;
        };
        // Python 3.9 takes quadratic time to return through nested generators.
        let through_generators = if version == "3.9" { 5_000 } else { 100_000 };
        for (top, step, depth, verdict) in [
            ("@cache", "down(n - 1)", 100_000, "pass"),
            ("", "max(map(down, [n - 1]))", 100_000, "pass"),
            (
                "",
                "min(down(m) for m in [n - 1])",
                through_generators,
                "pass",
            ),
            ("@cache", "down(n - 1)", -1, "runtime_error"),
        ] {
            let code = format!(
                "{top}\ndef down(n):\n    return n and {step}\n\n\
                 def differenceOf(a, b):\n    return a - b + down(0 if a else {depth})\n"
            );
            let report = judge(&home, "int-extremes", "py", &code);
            assert_eq!(report["verdict"], verdict, "{version}\n{code}\n{report}");
        }
    }
}
