//! `stats`, `log` and `report`. The clock stands on Monday 2 March 2026.

mod log;
mod report;
mod stats;

use serde_json::{Value, json};

use crate::support::Home;

/// Text that would act if a terminal or a browser took it for more than text.
const UNRULY: &str =
    "\n</code></pre><script>document.title = 'ran'</script><img src=x> &amp; \"é日本\"\x1b[2J\n";

/// One line of an export: a pass at `grid-bfs` within its par of 5 minutes, but for `fields`.
fn attempt(id: &str, date: &str, fields: Value) -> String {
    let mut attempt = json!({
        "id": id, "drill": "grid-bfs", "language": "python", "outcome": "passed",
        "finished_at": format!("{date}T08:00:00+01:00"), "seconds": 240,
    });
    for (name, value) in fields.as_object().unwrap() {
        attempt[name] = value.clone();
    }
    format!("{attempt}\n")
}

fn undo(attempt: &str) -> String {
    let at = "2026-03-02T08:30:00+01:00";
    let note =
        json!({"id": format!("undo-{attempt}"), "type": "undo", "at": at, "attempt": attempt});
    format!("{note}\n")
}

/// An attempt on each day of February, of which every fourth is given up.
fn february() -> String {
    let on = |day: u32| {
        let outcome = if day.is_multiple_of(4) {
            "gave_up"
        } else {
            "passed"
        };
        let fields = json!({"outcome": outcome, "code": format!("day = {day}\n")});
        attempt(&format!("feb{day}"), &format!("2026-02-{day:02}"), fields)
    };
    (1..=28).map(on).collect()
}

fn home_with(lines: &[String]) -> Home {
    let home = Home::new();
    home.import(lines.concat());
    home
}

#[track_caller]
fn assert_has(text: &str, pieces: &[&str]) {
    for piece in pieces {
        assert!(text.contains(piece), "no {piece:?} in\n{text}");
    }
}

#[track_caller]
fn assert_plain_and_narrow(text: &str) {
    assert!(!text.contains('\x1b') && !text.contains("NaN"), "{text}");
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

#[test]
fn an_empty_home_shows_the_way_and_gets_no_database() {
    let home = Home::new();
    let stats = home.json(&["stats"]);
    for field in ["attempts", "days_practised", "streak"] {
        assert_eq!(stats[field], 0);
    }
    assert_eq!(home.json(&["log"]), json!([]));
    assert_has(&home.ok(&["stats"]), &["No attempts yet", "etude next"]);
    assert_has(&home.ok(&["log"]), &["No attempts yet", "etude next"]);
    assert_has(&home.ok(&["stats", "grid-bfs"]), &["etude start grid-bfs"]);
    home.refuses(&["log", "--show"], &["No attempts yet"]);
    home.ok(&["report"]);
    assert_has(
        &home.read("etude-report.html"),
        &["No attempts yet", "Shortest Path to Get All Keys"],
    );
    assert!(!home.path("etude.db").exists());
}

#[test]
fn odd_records_break_no_view() {
    let odd = json!({"drill": UNRULY, "language": UNRULY, "mistakes": [UNRULY], "code": UNRULY});
    let home = home_with(&[
        attempt("ancient", "0000-01-01", json!({"seconds": u32::MAX})),
        attempt("distant", "9999-12-31", json!({"seconds": 0})),
        attempt("ahead", "2026-04-01", json!({"seconds": null})),
        attempt("a", "2026-03-01", odd.clone()),
        attempt("b", "2026-03-02", odd),
    ]);
    for args in [&["stats"][..], &["stats", "grid-bfs"], &["log"]] {
        assert_plain_and_narrow(&home.ok(args));
    }
    assert_has(&home.ok(&["log", "--show", "a"]), &["\\u{1b}[2J"]);
    assert_eq!(home.json(&["log", "--show", "a"])["code"], UNRULY);
    home.ok(&["report"]);
    let page = home.read("etude-report.html");
    assert!(!page.contains("NaN") && !page.contains("<script") && !page.contains("<img"));
}
