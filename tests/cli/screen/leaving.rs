//! However the screen ends, the code is kept and the time away is not counted.

use super::{SCRATCH, attempts, new_home, practising, returning, save};
use crate::terminal::{Terminal, eventually};

#[test]
fn no_way_out_loses_code_or_counts_time_away() {
    if !crate::terminal::is_available() {
        return;
    }
    for way in ["q", "C-c", "TERM", "close", "KILL"] {
        let home = new_home();
        let terminal = practising(&home, "etude");
        let looping = returning("sum(iter(int, 1))");
        save(&home, SCRATCH, &looping);
        terminal.wait_for("Checking…");
        match way {
            "q" | "C-c" => drop(terminal.keys(&[way]).wait_for_exit()),
            "TERM" => {
                terminal.signal(way);
                terminal.wait_for_exit();
            }
            "KILL" => terminal.signal(way),
            _ => {
                drop(terminal);
                assert!(eventually(|| !home.path("screen").exists()));
            }
        }
        home.set_now("2026-03-02T09:10:00+01:00");
        let screen = practising(&home, "etude").wait_for(" / 10:00");
        assert!(screen.contains(" 0:00 / 10:00"), "{way}: {screen}");
        assert_eq!(home.read(SCRATCH), looping, "{way}");
    }
}

#[test]
fn a_second_screen_takes_over_and_the_first_stands_by() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let first = practising(&home, "etude");
    let second = practising(&home, "etude");
    first.wait_for("Standing by");
    first.keys(&["Enter"]).wait_for("g give up");
    second.wait_for("Standing by");
    second.keys(&["q"]).wait_for_exit();
    save(&home, SCRATCH, &returning("2 * n"));
    first.wait_for("within half of par");
    assert_eq!(attempts(&home).len(), 1);
}

#[test]
fn a_signal_waits_for_the_editor_and_keeps_its_work() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "export EDITOR='vim -u NONE -i NONE -n'; etude");
    terminal.keys(&["e"]).wait_for("NotImplementedError");
    terminal.signal("TERM");
    terminal
        .keys(&["^Creturn 7", "Escape", ":wq", "Enter"])
        .wait_for_exit();
    assert!(home.read(SCRATCH).contains("return 7"));
}

#[test]
fn an_error_at_the_start_is_told_on_a_restored_terminal() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    home.write(
        "etude.db",
        "not a database, but long enough to be taken for one at first",
    );
    let terminal = Terminal::run(&home, "etude");
    assert!(
        terminal
            .wait_for("exit 2, modes restored")
            .contains("etude.db")
    );
}
