//! Runs, traces, the debugger and notes on the practice screen.

use insta::assert_snapshot;

use super::{SCRATCH, attempts, new_home, practising, returning, save};
use crate::support::Home;
use crate::terminal::Terminal;

const COUNTING: &str = "class Solution:
    def double(self, n):
        total = 0
        for _ in range(n):
            total += 2 if n < 3 else 1
        print('total is', total)
        return total
";

#[test]
fn an_input_is_typed_run_and_stepped_through() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    save(&home, SCRATCH, COUNTING);
    terminal.wait_for("a hidden case fails");
    // The save has shown no case, so the trace must not use it.
    terminal.keys(&["m"]).wait_for("Your code · example 1");
    terminal.keys(&["Escape"]).wait_for("a hidden case fails");
    terminal.keys(&["x"]).wait_for("Run on  n = 1▏");
    terminal.keys(&["q", "Enter"]).wait_for("is not JSON");
    terminal.keys(&["BSpace"]).paste("n = 2");
    assert_snapshot!("run", terminal.keys(&["Enter"]).wait_for("✓ Right answer"));
    terminal.keys(&["m", "Right", "Right", "Tab"]);
    assert_snapshot!(
        "own_trace",
        terminal.keys(&["Right"]).wait_for("total = 4 (was 2)")
    );
    terminal.keys(&["Left", "BTab"]).wait_for("3 / 10");
    terminal.keys(&["Escape"]).wait_for("✓ Right answer");
    save(&home, SCRATCH, &COUNTING.replace("total is", "sum is"));
    terminal.wait_for("printed   sum is 4");
    save(&home, SCRATCH, &returning("2 * n"));
    terminal.wait_for("[4 easy]");
}

#[test]
fn the_debugger_gets_the_terminal_and_its_interrupt_ends_nothing() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    save(&home, SCRATCH, COUNTING);
    terminal.wait_for("a hidden case fails");
    terminal.keys(&["D"]).wait_for("-> total = 0");
    terminal.keys(&["C-c"]).wait_for("KeyboardInterrupt");
    let screen = terminal
        .keys(&["q", "Enter"])
        .wait_for("a hidden case fails");
    assert!(!screen.contains("1 failed check"), "{screen}");
    terminal.keys(&["p"]).wait_for("Paused");
}

#[test]
fn the_model_solutions_trace_asks_first_and_a_note_follows_the_attempt() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    home.ok(&["start", "twice"]);
    let terminal = practising(&home, "etude");
    terminal
        .keys(&["a", "quite a sum", "Enter"])
        .wait_for("Your note is saved.");
    terminal
        .keys(&["t"])
        .wait_for("Step through the model solution?");
    terminal.keys(&["y"]).wait_for("return n + n");
    terminal.keys(&["Escape"]).wait_for("From memory");
    save(
        &home,
        SCRATCH.replace("double", "twice").as_str(),
        &returning("n + n"),
    );
    terminal.wait_for("your note quite a sum");
    assert_eq!(attempts(&home)[0]["saw_solution"], true);
    terminal
        .keys(&["a", "Home", "Not ", "Enter"])
        .wait_for("your note Not quite a sum");
    terminal.keys(&["v"]).wait_for("Your notes");
    terminal.keys(&["Escape"]).wait_for("✓ Passed");
}

#[test]
fn a_tall_search_scrolls_to_its_frontier() {
    if !crate::terminal::is_available() {
        return;
    }
    let rows = format!("[{}\"@\", \"a\", \"A\"]", "\".\", ".repeat(25));
    let home = Home::new();
    Terminal::run(&home, &format!("etude trace 864 '{rows}'")).wait_for("▸0");
}
