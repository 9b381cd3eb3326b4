//! Editors, saves and checks.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::{SCRATCH, attempts, new_home, practising, returning, save};

#[test]
fn vim_opens_in_the_stub_and_the_file_is_graded_on_return() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(
        &home,
        r#"export EDITOR=false VISUAL="vim -u NONE -i NONE -n -c 'set number'"; etude"#,
    );
    terminal.keys(&["e"]).wait_for("NotImplementedError");
    terminal
        .keys(&["^Creturn n + 1", "Escape", ":wq", "Enter"])
        .wait_for("Wrong answer");
    terminal.keys(&["Enter"]).wait_for("return n + 1");
    terminal.keys(&["$rn:w", "Enter"]).wait_for("written");
    assert!(attempts(&home).is_empty());
    terminal.keys(&[":q", "Enter"]).wait_for("✓ Passed");
    terminal.keys(&["q"]).wait_for_exit();
}

#[test]
fn inside_tmux_vim_opens_beside_the_statement_in_the_files_folder() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let line = "export TMUX=$own_tmux EDITOR='vim -u NONE -i NONE -n'; etude";
    let terminal = practising(&home, line);
    terminal.resize(200, 24).wait_for("E beside");
    terminal.keys(&["E"]).wait_for("NotImplementedError");
    let keys = [":pwd", "Enter"];
    terminal.keys(&keys).wait_for("scratch/double/python\n");
    let keys = ["^Creturn n + n", "Escape", ":wq", "Enter"];
    terminal.keys(&keys).wait_for("✓ Passed");
}

#[test]
fn an_editor_that_returns_at_once_gets_nothing_graded_until_it_saves() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let script = home.write("my editor", r#"echo "$1" > "$ETUDE_HOME/opened"; exit 3"#);
    home.ok(&["config", "editor", &format!("sh '{script}'")]);
    let terminal = practising(&home, "etude");
    // This is said only where the return has started no check.
    terminal.keys(&["e"]).wait_for("The editor ended with");
    assert_eq!(
        home.read("opened").trim(),
        home.path(SCRATCH).to_str().unwrap()
    );
    home.write(SCRATCH, returning("2 * n"));
    terminal.wait_for("✓ Passed");
}

#[test]
fn an_unset_editor_has_a_stand_in_and_a_missing_one_is_explained() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let nano = home.write("bin/nano", "#!/bin/sh\necho \"nano opens $*\"; read line");
    fs::set_permissions(nano, Permissions::from_mode(0o755)).unwrap();
    let terminal = practising(&home, "export PATH=$PWD/bin:$PATH; etude");
    terminal.wait_for("press `e` for nano");
    terminal.keys(&["e"]).wait_for("nano opens ");
    let terminal = practising(&home, "export EDITOR=no-such-editor; etude");
    terminal
        .keys(&["e"])
        .wait_for("cannot start the editor \"no-such-editor\"");
    terminal.keys(&["q"]).wait_for_exit();
}

#[test]
fn keys_work_while_code_loops_and_a_new_save_takes_its_place() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    save(&home, SCRATCH, &returning("sum(iter(int, 1))"));
    terminal.wait_for("Checking…");
    terminal.keys(&["h"]).wait_for("Hint 1/2");
    save(&home, SCRATCH, &returning("2 * n"));
    terminal.wait_for("✓ Passed");
    assert_eq!(attempts(&home).len(), 1);
}

#[test]
fn pasted_text_is_no_command_and_printed_escapes_are_text() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    terminal.paste("gysq");
    save(
        &home,
        SCRATCH,
        &returning(r"print('\x1b[2J\x1b]0;x\x07') or 0"),
    );
    terminal.wait_for(r"\u{1b}[2J\u{1b}]0;x\u{7}");
    assert!(home.records().is_empty());
}

#[test]
fn an_error_names_the_file_without_its_folder() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    save(&home, SCRATCH, &returning("n // 0"));
    let screen = terminal.wait_for("ZeroDivisionError");
    assert!(screen.contains("\"solution.py\", line 3"), "{screen}");
}

#[test]
fn the_screen_follows_commands_in_another_terminal() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    home.ok(&["hint"]);
    terminal.wait_for("Hint 1/2");
    home.ok(&["start", "twice"]);
    terminal.wait_for("scratch/twice/");
    home.ok(&["giveup"]);
    terminal.wait_for("closed by another command");
}

#[test]
fn a_pass_reaches_the_sync_folder() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = new_home();
    home.write("shared/keep", "");
    home.ok(&["config", "sync_folder", "shared"]);
    let terminal = practising(&home, "etude");
    save(&home, SCRATCH, &returning("2 * n"));
    terminal.wait_for("✓ Passed");
    let other = new_home();
    other.ok(&["sync", home.path("shared").to_str().unwrap()]);
    assert_eq!(attempts(&other).len(), 1);
}
