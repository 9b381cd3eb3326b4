//! Drills of one's own.

use std::fs;

use serde_json::json;

use crate::support::Home;
use crate::toolchain::{installed, judge};

const NEVER_FLAT: &str = "def longestRise(nums):
    best = rise = 1
    for a, b in pairwise(nums):
        rise = rise + 1 if b >= a else 1
        best = max(best, rise)
    return best";

fn home_with_a_drill() -> Home {
    let home = Home::new();
    home.ok(&["new", "rise"]);
    home
}

fn edit(home: &Home, file: &str, old: &str, new: &str) {
    let text = home.read(&format!("drills/rise/{file}"));
    assert!(text.contains(old), "{old}");
    home.write(&format!("drills/rise/{file}"), text.replace(old, new));
}

#[test]
fn the_scaffold_is_sound_and_its_failures_shrink() {
    let home = home_with_a_drill();
    home.ok(&["verify", "rise", "--lang", "python"]);
    let report = judge(&home, "rise", "py", NEVER_FLAT);
    assert_eq!(
        (&report["failure"]["args"], &report["total"]),
        (&json!([[0, 0]]), &json!(202))
    );
    home.refuses(&["solve", "rise", "[]"], &["1 to 100,000 values"]);
    if installed("rs") {
        let code = "fn longest_rise(v: Vec<i32>) -> usize { v.chunk_by(|a, b| a < b).map(<[_]>::len).max().unwrap() }";
        assert_eq!(judge(&home, "rise", "rs", code)["verdict"], "pass");
    }
}

#[test]
fn a_twin_of_nearly_the_same_size_needs_its_work_stated() {
    let home = home_with_a_drill();
    let verify = ["verify", "rise", "--lang", "python"];
    edit(&home, "cases.py", "rises[:4000],)", "rises[:50_000],)");
    let refused = home.run(&verify);
    assert_eq!(refused.code, 1);
    assert!(refused.stdout.contains("`work`"), "{}", refused.stdout);
    edit(&home, "cases.py", r#""twin":"#, r#""work": 2, "twin":"#);
    home.ok(&verify);
}

#[test]
fn a_mistake_is_named_from_edits_of_the_python_reference() {
    let home = home_with_a_drill();
    let mistake = r#"
        [[mistakes]]
        id = "flat-counts"
        says = "Equal values do not rise."
        block = "rise"
        args = '[2, 2]'
        variants = [[["value > before", "value >= before"]]]"#;
    home.write(
        "drills/rise/drill.toml",
        home.read("drills/rise/drill.toml") + mistake,
    );
    home.ok(&["verify", "rise", "--lang", "python"]);
    assert_eq!(
        judge(&home, "rise", "py", NEVER_FLAT)["mistake"],
        "flat-counts"
    );
}

#[test]
fn a_checker_accepts_every_right_answer() {
    let home = Home::new();
    let manifest = "title = 'Any index'\nsignature = 'anyIndex(nums: int[]) -> int'\npar_minutes = 1
        statement = 'An index of the greatest value.'\nexamples = [{ args = '[5, 1, 5]', answer = '2' }]";
    home.write("drills/any/drill.toml", manifest);
    home.write(
        "drills/any/solution.py",
        "def anyIndex(nums): return nums.index(max(nums))",
    );
    home.write("drills/any/cases.py", "def check(args, expected, got):\n    assert args[0][got] == args[0][expected], 'not the greatest'");
    assert_eq!(
        judge(&home, "any", "py", "def anyIndex(nums): return 2")["verdict"],
        "pass"
    );
    assert_eq!(
        judge(&home, "any", "py", "def anyIndex(nums): return 1")["message"],
        "not the greatest"
    );
    assert_eq!(
        judge(&home, "any", "py", "def anyIndex(nums): return 9")["verdict"],
        "wrong_answer"
    );
}

#[test]
fn every_kind_of_draw_works() {
    let home = home_with_a_drill();
    let cases = "def generate(draw):
    nodes, edges = draw.graph((1, 5), 4)
    tree = draw.tree((0, 5), (1, 9)) + draw.search_tree((0, 99), (1, 9))
    cells = sum(draw.grid(2, (1, 3), [4, 5]), [])
    singles = [draw.int(-1, 1), draw.len(0, 4), draw.pick([7, 8]), int(draw.chance(0.5)), nodes]
    letters = [ord(letter) for letter in draw.text((0, 3), 'xy')]
    return ([*singles, *letters, *cells, *sum(edges, []), *filter(None, tree), *draw.distinct((0, 9), (0, 3))],)";
    home.write("drills/rise/cases.py", cases);
    home.ok(&["verify", "rise", "--lang", "python"]);
}

#[test]
fn a_broken_drill_is_reported_by_file_line_and_cause_and_the_others_go_on() {
    for (file, old, new, words) in [
        (
            "drill.toml",
            "par_minutes = 5",
            "par_minutes = ",
            ["drill.toml, line 4", ""],
        ),
        (
            "drill.toml",
            "nums: int[]",
            "nums: ints",
            ["drill.toml, line 3", "unknown type `ints`"],
        ),
        (
            "drill.toml",
            "args = '[2]'",
            "args = '2'",
            ["drill.toml, line 27", "int[]"],
        ),
        (
            "drill.toml",
            "answer = '3'",
            "answer = '4'",
            ["example 1", "says 4"],
        ),
        (
            "solution.py",
            "best = rise = 1",
            "best = = 1",
            ["solution.py\", line 3", "SyntaxError"],
        ),
        (
            "cases.py",
            "(1, 50)",
            "(50, 1)",
            ["cases.py\", line 8", "low end"],
        ),
        (
            "cases.py",
            "1000)),)",
            "1000)), 1)",
            ["cases.py", "takes 1 argument"],
        ),
    ] {
        let home = home_with_a_drill();
        edit(&home, file, old, new);
        home.refuses(
            &["judge", "rise", &home.write("try.py", NEVER_FLAT)],
            &words,
        );
        assert_eq!(home.run(&["verify", "rise", "--lang", "python"]).code, 1);
        assert!(home.json(&["next", "--lang", "python"])["drill"].is_string());
    }
}

#[test]
fn examples_alone_are_enough_and_history_outlives_the_drill() {
    let home = home_with_a_drill();
    fs::remove_file(home.path("drills/rise/cases.py")).unwrap();
    let opened = home.json(&["start", "rise", "--lang", "python"]);
    fs::write(opened["path"].as_str().unwrap(), NEVER_FLAT).unwrap();
    assert_eq!(home.json(&["check"])["total"], 2);
    fs::rename(home.path("drills/rise"), home.path("away")).unwrap();
    assert!(home.ok(&["export"]).contains("\"rise\""));
    home.ok(&["today"]);
    fs::rename(home.path("away"), home.path("drills/rise")).unwrap();
    edit(&home, "drill.toml", "\"Rise\"", "\"Renamed\"");
    let listed = home.json(&["list"]);
    let rise = listed
        .as_array()
        .unwrap()
        .iter()
        .find(|drill| drill["id"] == "rise")
        .unwrap();
    assert_eq!(
        (&rise["title"], &rise["attempts"]),
        (&json!("Renamed"), &json!(1))
    );
}

#[test]
fn new_refuses_a_bad_or_taken_id() {
    let home = home_with_a_drill();
    home.refuses(&["new", "rise"], &["exists already"]);
    home.refuses(&["new", "shortest-path-to-get-all-keys"], &["built-in"]);
    for id in ["../up", "My Drill", "42", ""] {
        home.refuses(&["new", id], &["lowercase words"]);
    }
}

#[test]
fn new_leaves_nothing_when_a_write_fails() {
    let home = Home::new();
    // With files limited to 512 bytes, the first one can be written and a later one cannot.
    let mut limited = std::process::Command::new("sh");
    limited
        .args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" new my-drill"])
        .arg(env!("CARGO_BIN_EXE_etude"))
        .env("ETUDE_HOME", home.path(""));
    crate::support::Run::of(&mut limited).assert_refused(&["cannot write", "disk"]);
    assert_eq!(std::fs::read_dir(home.path("drills")).unwrap().count(), 0);
    home.ok(&["new", "my-drill"]);
    assert_eq!(std::fs::read_dir(home.path("drills")).unwrap().count(), 1);
}
