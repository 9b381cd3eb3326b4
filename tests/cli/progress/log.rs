use serde_json::json;

use super::{assert_has, assert_plain_and_narrow, attempt, february, home_with, undo};
use crate::support::Home;

fn small_history() -> Home {
    home_with(&[
        attempt("first", "2026-02-01", json!({"code": "a = 1\n\tb = 2\n"})),
        attempt(
            "other",
            "2026-02-02",
            json!({"drill": "retired", "outcome": "gave_up"}),
        ),
        attempt("second", "2026-02-03", json!({"code": "a = 1\n\tb = 3\n"})),
        undo("second"),
    ])
}

#[test]
fn every_attempt_is_listed_with_its_code_undone_or_not() {
    let home = small_history();
    let log = home.json(&["log"]);
    let fields = ["name", "id", "rating", "undone", "code"];
    let rows = log.as_array().unwrap().iter();
    assert_eq!(
        json!(Vec::from_iter(
            rows.map(|row| fields.map(|field| &row[field]))
        )),
        json!([
            ["3", "second", "good", true, "a = 1\n\tb = 3\n"],
            ["2", "other", "again", false, null],
            ["1", "first", "good", false, "a = 1\n\tb = 2\n"],
        ])
    );
    assert_eq!(home.json(&["log", "retired"]), json!([log[1]]));
    assert_has(&home.ok(&["log"]), &["undone", "gave up", "retired"]);
    for name in ["1", "first"] {
        assert_eq!(home.ok(&["log", "--show", name]), "a = 1\n\tb = 2\n");
    }
    assert_eq!(home.ok(&["log", "grid-bfs", "--show"]), "a = 1\n\tb = 3\n");
}

#[test]
fn a_diff_is_against_the_attempt_before_at_the_same_drill() {
    let home = small_history();
    let diff = home.ok(&["log", "--diff", "1", "3"]);
    assert!(diff.ends_with(" a = 1\n-\tb = 2\n+\tb = 3\n"), "{diff}");
    assert_eq!(home.ok(&["log", "--diff", "3"]), diff);
    assert_eq!(home.json(&["log", "--diff"])["diff"], diff);
    assert_has(&home.ok(&["log", "--diff", "1", "1"]), &["the same"]);
}

#[test]
fn a_name_that_leads_to_no_code_is_refused() {
    let home = small_history();
    home.refuses(&["log", "--show", "4"], &["\"4\"", "etude log"]);
    home.refuses(&["log", "--show", "2"], &["no code"]);
    home.refuses(&["log", "--diff", "1"], &["first", "two names"]);
    home.refuses(&["log", "state-bfs", "--show", "1"], &["grid-bfs"]);
    home.refuses(&["log", "grid-bsf"], &["grid-bfs"]);
}

#[test]
fn a_long_list_says_how_to_see_the_rest() {
    let home = home_with(&[february()]);
    let rows = |args: &[&str]| home.ok(args).matches("2026-02-").count();
    assert_eq!((rows(&["log"]), rows(&["log", "--limit", "0"])), (20, 28));
    assert_has(&home.ok(&["log"]), &["`--limit 0` lists all 28"]);
    assert_plain_and_narrow(&home.ok(&["log"]));
    assert_eq!(home.json(&["log"]).as_array().unwrap().len(), 28);
}

#[test]
fn code_that_a_fresh_stub_replaced_comes_back_as_a_draft() {
    let home = Home::new();
    let start = ["start", "grid-bfs", "--lang", "python"];
    let path = home.json(&start)["path"].take();
    home.ok(&["giveup"]);
    std::fs::write(path.as_str().unwrap(), "afterthought = 1\n").unwrap();
    home.ok(&start);
    assert_has(&home.ok(&["log"]), &["`--drafts` lists 1 draft"]);
    assert_has(&home.ok(&["log", "--drafts"]), &["d1", "grid-bfs"]);
    assert_eq!(home.json(&["log", "--drafts"])[0]["name"], "d1");
    assert_eq!(home.ok(&["log", "--show", "d1"]), "afterthought = 1\n");
    assert_has(&home.ok(&["log", "--diff", "1", "d1"]), &["+afterthought"]);
}
