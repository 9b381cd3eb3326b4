//! A save costs nothing, and is taken for the learner's work only if it is.

use std::fs;

use serde_json::json;

use super::{SCRATCH, attempts, new_home, practising, returning, save};
use crate::practice::slow::{BRUTE_FORCE, LINEAR};
use crate::support::Home;

#[test]
fn a_save_that_fails_a_hidden_case_says_so_and_costs_nothing() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    for half_typed in ["2", "n + 1", "2 * n if n else 7", "2 * n if n < 3 else 7"] {
        save(&home, SCRATCH, "def (");
        terminal.wait_for("Does not compile");
        save(&home, SCRATCH, &returning(half_typed));
        let screen = terminal.wait_for("a hidden case fails");
        assert!(!screen.contains("expected"), "{screen}");
    }
    save(&home, SCRATCH, &returning("2 * n"));
    terminal.wait_for("[4 easy]");
    let attempt = &attempts(&home)[0];
    assert_eq!(
        (
            &attempt["failed_checks"],
            &attempt["mistakes"],
            attempt.get("failed_cases")
        ),
        (&json!(0), &json!([]), None)
    );
}

#[test]
fn leaving_a_terminal_editor_shows_the_hidden_case_and_counts() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "export EDITOR='vim -u NONE -i NONE -n'; etude");
    terminal.keys(&["e"]).wait_for("NotImplementedError");
    terminal.keys(&["^Creturn n + 1", "Escape", ":wq", "Enter"]);
    assert!(terminal.wait_for("1 failed check").contains("expected"));
}

#[test]
fn a_slow_pass_stays_on_the_screen_until_a_better_one_replaces_it() {
    if !crate::terminal::is_available() {
        return;
    }
    let (home, file) = (new_home(), "scratch/two-sum/python/solution.py");
    home.ok(&["start", "two-sum"]);
    let terminal = practising(&home, "etude");
    save(&home, file, BRUTE_FORCE);
    terminal.wait_for("Your pass is recorded");
    assert_eq!(attempts(&home)[0]["slow"], true);
    save(&home, file, LINEAR);
    terminal.wait_for("[4 easy]");
    assert_eq!(home.json(&["stats", "two-sum"])["attempts"], 1);
}

/// A home whose open review has replaced last week's file, which is returned too.
fn a_week_later() -> (Home, String) {
    let home = new_home();
    home.ok(&["start", "double"]);
    let old = home
        .read(SCRATCH)
        .replace("raise NotImplementedError", "return 2 * n");
    home.write(SCRATCH, &old);
    home.ok(&["check"]);
    home.set_now("2026-03-10T09:00:00+01:00");
    home.ok(&["start", "double"]);
    (home, old)
}

#[test]
fn an_old_buffer_is_not_graded_and_the_stub_is_offered_again() {
    if !crate::terminal::is_available() {
        return;
    }
    let (home, old) = a_week_later();
    let (stub, terminal) = (home.read(SCRATCH), practising(&home, "etude"));
    for buffer in [&old, &(old.replace('\n', "\r\n") + "\n")] {
        save(&home, SCRATCH, buffer);
        terminal.wait_for("Old file");
        terminal.keys(&["r"]).wait_for("The stub is back");
        assert_eq!(
            (home.read(SCRATCH), attempts(&home).len()),
            (stub.clone(), 1)
        );
    }
    save(&home, SCRATCH, &returning("n * 2"));
    terminal.wait_for("[4 easy]");
}

#[test]
fn the_same_code_again_is_recall_only_if_there_was_time_to_type_it() {
    if !crate::terminal::is_available() {
        return;
    }
    for (now, rating) in [("09:00:01", "[2 hard]"), ("09:01:00", "[4 easy]")] {
        let (home, old) = a_week_later();
        home.set_now(&format!("2026-03-10T{now}+01:00"));
        let terminal = practising(&home, "etude");
        save(&home, SCRATCH, &old);
        terminal.wait_for("Old file");
        terminal.keys(&["c"]).wait_for(rating);
    }
}

#[test]
fn a_missing_database_is_said_on_the_screen() {
    if !crate::terminal::is_available() {
        return;
    }
    let (home, _) = a_week_later();
    fs::remove_file(home.path("etude.db")).unwrap();
    practising(&home, "etude").wait_for("`etude restore`");
}
