//! The practice screen, in tmux and with vim. Its snapshots are of two drills of the learner's own,
//! so that they do not change as the catalogue grows.

mod editing;
mod inspect;
mod interview;
mod leaving;
mod options;
mod saves;
mod trace;

use std::fs;

use insta::assert_snapshot;
use serde_json::Value;

use crate::support::Home;
use crate::terminal::Terminal;

const SCRATCH: &str = "scratch/double/python/solution.py";

const DRILL: &str = r#"
signature = "double(n: int) -> int"
par_minutes = 10
complexity = "O(1)"
statement = "Return twice `n`."
limits = ["`n` is 0 to 9"]
hints = ["What is twice 3?", "Add `n` to itself."]
lesson = "Twice is a sum."
examples = [{ args = "1", answer = "2", why = "One and one." }]
edge_cases = [{ name = "zero", args = "0", answer = "0" }, { name = "three", args = "3", answer = "6" }]
mistakes = [{ id = "adds-one", says = "You add one, whatever `n` is.", block = "double", args = "3", variants = [[["n + n", "n + 1"]]] }]
"#;

/// With the block `double`, and the problem `twice` that requires it, in focus.
fn new_home() -> Home {
    let home = Home::new();
    for (id, more) in [
        ("double", "title = 'Double'\nkind = 'block'"),
        ("twice", "title = 'Twice'\nrequires = ['double']"),
    ] {
        home.write(&format!("drills/{id}/drill.toml"), format!("{more}{DRILL}"));
        home.write(&format!("drills/{id}/solution.py"), returning("n + n"));
    }
    home.write("config.toml", "language = 'python'\nfocus = ['own']\n");
    home
}

fn returning(expression: &str) -> String {
    format!("class Solution:\n    def double(self, n: int) -> int:\n        return {expression}\n")
}

/// Once the first drill is on the screen.
fn practising<'a>(home: &'a Home, line: &str) -> Terminal<'a> {
    let terminal = Terminal::run(home, line);
    terminal.wait_for("g give up");
    terminal
}

/// As many editors do, by renaming a new file.
fn save(home: &Home, path: &str, code: &str) {
    fs::rename(home.write("new", code), home.path(path)).unwrap();
}

fn attempts(home: &Home) -> Vec<Value> {
    let mut records = home.records();
    records.retain(|record| record.get("outcome").is_some());
    records
}

#[test]
fn a_day_from_the_first_drill_to_its_summary() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "export EDITOR=vim; etude");
    assert_snapshot!("new_block", terminal.wait_for("New block"));
    save(&home, SCRATCH, &returning("n + 1"));
    assert_snapshot!("saved", terminal.wait_for("Wrong answer"));
    terminal.keys(&["c"]).wait_for("1 failed check");
    assert_snapshot!("failure", terminal.keys(&["h"]).wait_for("Hint 1/2"));
    terminal.keys(&["h"]).wait_for("Show the last hint?");
    assert_snapshot!("paused", terminal.keys(&["n", "p"]).wait_for("Paused"));
    terminal.keys(&["p"]).wait_for("Hint 1/2");
    save(&home, SCRATCH, &returning("2 * n"));
    assert_snapshot!("passed", terminal.wait_for("✓ Passed"));
    terminal.keys(&["Tab"]).wait_for("return n + n");
    terminal.keys(&["3"]).wait_for("You chose this rating.");
    assert_snapshot!(
        "passed_wide",
        terminal.resize(130, 24).wait_for("return 2 * n")
    );

    terminal.resize(80, 24).keys(&["Enter"]).wait_for("Twice");
    terminal.keys(&["g"]).wait_for("Give up and see");
    assert_snapshot!("given_up", terminal.keys(&["y"]).wait_for("Given up"));
    assert_snapshot!(
        "day_done",
        terminal.keys(&["Enter"]).wait_for("Done for today")
    );
    assert!(
        terminal
            .keys(&["q"])
            .wait_for_exit()
            .contains("Done for today. Tomorrow:")
    );
    let first = &attempts(&home)[0];
    assert_eq!(
        (&first["hints"], &first["failed_checks"]),
        (&1.into(), &1.into())
    );
    assert_eq!(first["code"], returning("2 * n"));
}

#[test]
fn a_new_block_is_taught_and_then_hidden() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    assert_snapshot!("lesson", terminal.keys(&["l"]).wait_for("Model solution"));
    assert!(
        !terminal
            .keys(&["Escape"])
            .wait_for("From memory")
            .contains("n + n")
    );
    save(&home, SCRATCH, &returning("n + n"));
    terminal.wait_for("learned  You wrote it after its lesson.");
}

#[test]
fn a_review_shows_the_best_time_and_the_previous_code() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    home.import(r#"{"id": "a", "drill": "double", "finished_at": "2026-01-05T09:00:00+01:00", "outcome": "passed", "seconds": 95, "code": "return n << 1"}"#);
    home.ok(&["start", "double"]);
    home.set_now("2026-03-02T09:01:00+01:00");
    let terminal = practising(&home, "etude");
    terminal
        .keys(&["l"])
        .wait_for("The rating will then be `again`.");
    save(&home, SCRATCH, &returning("2 * n"));
    terminal.wait_for("1:00  par 10:00  a new best, down from 1:35");
    terminal.keys(&["Tab", "Tab"]).wait_for("return n << 1");
}

#[test]
fn any_drill_can_be_found_and_started() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    terminal
        .keys(&["b", "/", "quite unlike"])
        .wait_for("No drill matches.");
    terminal.keys(&["Escape"]).wait_for("/ search");
    let screen = terminal
        .keys(&["/", "own twice"])
        .wait_for("Locked behind double");
    assert!(screen.contains("needs double"), "{screen}");
    terminal.keys(&["Enter"]).wait_for("scratch/twice/");
    terminal
        .keys(&["s"])
        .wait_for("Put Twice off until tomorrow.");
}

#[test]
fn colour_is_from_the_palette_and_can_be_turned_off() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let coloured = practising(&home, "etude").styled();
    assert!(
        coloured.contains("[36m") || coloured.contains("38;5;6m"),
        "{coloured:?}"
    );
    let plain = practising(&home, "export NO_COLOR=1; etude").styled();
    assert!(
        plain.contains("[1m") && !plain.contains("[36m") && !plain.contains("38;"),
        "{plain:?}"
    );
}

#[test]
fn every_view_survives_any_size() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    for (keys, text) in [
        (&["l"][..], "Model"),
        (&["b"], "All drills"),
        (&["b", "g", "y"], "Given up"),
        (&["Enter"], "today"),
    ] {
        terminal.keys(keys).resize(80, 24).wait_for(text);
        terminal.resize(20, 5).wait_for("Too small");
        terminal.resize(30, 10).wait_for("q quit");
        terminal
            .keys(&["End"])
            .resize(250, 70)
            .wait_for(&"─".repeat(200));
    }
    terminal.keys(&["q"]).wait_for_exit();
}

#[test]
fn the_keys_the_days_list_and_another_language_are_a_key_away() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    terminal.keys(&["c"]).wait_for("still the stub");
    assert_snapshot!("keys", terminal.keys(&["?"]).wait_for("another language"));
    terminal.keys(&["Escape"]).wait_for("New block");
    terminal.keys(&["d"]).wait_for("○ Twice");
    terminal.keys(&["Enter"]).wait_for("New block");
    save(&home, SCRATCH, &returning("n + 1"));
    terminal.wait_for("Wrong answer");
    terminal.keys(&["w"]).wait_for("1 Python  2 Rust");
    terminal.keys(&["2"]).wait_for("building block · Rust");
    terminal.keys(&["w", "1"]).wait_for("Under way");
    assert_eq!(home.read(SCRATCH), returning("n + 1"));
    terminal.keys(&["g", "y"]).wait_for("Given up");
    terminal.keys(&["r"]).wait_for("Once more, from memory.");
    assert!(home.read(SCRATCH).contains("NotImplementedError"));
}
