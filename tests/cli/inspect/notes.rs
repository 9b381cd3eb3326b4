//! Notes, the learner's own fix and the sheet.

use std::fs;

use serde_json::{Value, json};

use super::{attempting, python};
use crate::support::Home;

const UNRULY: &str = "<b>it's</b> `dp[i]` * 2; --\n# more";

#[test]
fn a_note_is_set_printed_replaced_and_removed() {
    let home = Home::new();
    home.refuses(&["note"], &["name a drill"]);
    assert_eq!(
        home.json(&["note", "1"]),
        json!({"drill": "two-sum", "note": null})
    );
    home.ok(&["note", "two-sum", UNRULY]);
    assert_eq!(home.ok(&["note", "Two Sum"]), format!("{UNRULY}\n"));
    home.ok(&["start", "two-sum", "--lang", "python"]);
    assert!(home.ok(&["note", "Look first."]).contains(UNRULY));
    home.refuses(&["note", "two-sun"], &["two-sum"]);
    home.refuses(&["note", "two-sum", &"x".repeat(4001)], &["at most 4000"]);
    assert!(home.ok(&["giveup"]).contains("your note Look first."));
    assert_eq!(home.json(&["note"])["note"], "Look first.");
    assert_eq!(home.json(&["note", "two-sum", ""])["note"], Value::Null);
    assert_eq!(home.json(&["sheet"])["notes"], json!([]));
}

#[test]
fn notes_travel_by_export_and_by_sync_and_the_latest_wins() {
    let (here, there, copy) = (Home::new(), Home::new(), Home::new());
    let folder = here.path("shared");
    fs::create_dir(&folder).unwrap();
    here.ok(&["note", "two-sum", "first one"]);
    there.set_now("2026-03-03T09:00:00+01:00");
    there.ok(&["note", "two-sum", UNRULY]);
    for home in [&there, &here] {
        home.ok(&["sync", folder.to_str().unwrap()]);
    }
    copy.import(here.ok(&["export"]));
    for home in [&here, &copy] {
        assert_eq!(home.json(&["note", "two-sum"])["note"], UNRULY);
    }
    assert!(copy.ok(&["export"]).contains("first one"));
}

fn two_sum(condition: &str) -> String {
    python(&format!(
        "def twoSum(self, nums, target):
    mine = {{}}
    for i, x in enumerate(nums):
        if {condition}:
            return [mine[target - x], i]
        mine[x] = i
    return []"
    ))
}

/// Makes a known mistake that only a hidden case shows, and then passes. Returns what that printed.
fn slip_and_pass(home: &Home) -> String {
    let path = home.json(&["start", "two-sum", "--lang", "python"])["path"].clone();
    home.write(path.as_str().unwrap(), two_sum("mine.get(target - x)"));
    let checked = home.json_exiting(1, &["check"]);
    assert_eq!(
        (&checked["mistake"], &checked["failed_checks"]),
        (&json!("index-zero-is-missing"), &json!(1))
    );
    home.write(path.as_str().unwrap(), two_sum("target - x in mine"));
    home.ok(&["check"])
}

#[test]
fn a_mistake_is_shown_with_the_learners_own_fix_and_goes_on_the_sheet() {
    let home = attempting("two-sum", "python", "pass");
    let text = slip_and_pass(&home);
    let own_fix = text.split("your code that passed").nth(1).unwrap();
    assert!(
        own_fix.contains("-     if mine.get(") && own_fix.contains("+     if target - x in mine:"),
        "{text}"
    );
    home.set_now("2026-03-09T09:00:00+01:00");
    slip_and_pass(&home);
    home.ok(&["note", "two-sum", UNRULY]);
    home.import(crate::support::attempt_line("a", 0));

    // Another machine has the learner's cases too.
    let other = Home::new();
    other.set_now("2026-03-09T09:00:00+01:00");
    other.import(home.ok(&["export"]));
    let sheet = other.json(&["sheet"]);
    let mistake = &sheet["mistakes"][0];
    assert_eq!(
        (&mistake["attempts"], &mistake["expected"]),
        (&json!(2), &json!([0, 1]))
    );
    assert_eq!(
        (&sheet["notes"][0]["note"], &sheet["weak"][0]["drill"]),
        (&json!(UNRULY), &json!("grid-bfs"))
    );
    let markdown = other.ok(&["sheet"]);
    for part in [
        "**Two Sum, in 2 attempts.**",
        "; expected [0, 1]",
        "\n    # more\n",
        "(`grid-bfs`)",
    ] {
        assert!(markdown.contains(part), "{markdown}");
    }
    other.ok(&["report"]);
    let report = other.read("etude-report.html");
    assert!(report.contains("id=\"sheet\"") && report.contains("&lt;b&gt;it's&lt;/b&gt;"));
}
