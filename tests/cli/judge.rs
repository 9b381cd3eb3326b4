//! `judge` and `solve`, whatever the language.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::{Duration, UNIX_EPOCH};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;

use crate::lang::accidents::{assert_left_nothing, processes_in};
use crate::support::{Home, Run};
use crate::terminal::eventually;
use crate::toolchain::{home_with_every_kind, judge, judge_file};

const KEYS: &str = "shortest-path-to-get-all-keys";

#[test]
fn a_file_gets_the_same_verdict_however_it_was_saved() {
    let home = home_with_every_kind();
    let code = "# café\ndef differenceOf(a, b):\n    return a - \\\n        b + 0 // a\n";
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let clean = judge(&home, "int-extremes", "py", code);
    assert_eq!(
        (&clean["verdict"], &clean["passed"]),
        (&json!("runtime_error"), &json!(2))
    );
    for saved in [
        code.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{code}").into_bytes(),
        utf16(&format!("\u{feff}{code}")),
        code.chars().map(|letter| letter as u8).collect(),
        code.trim_end().into(),
    ] {
        assert_eq!(judge(&home, "int-extremes", "py", saved), clean);
    }
}

#[test]
fn the_same_seed_gives_the_same_cases_and_nothing_is_recorded() {
    let home = Home::new();
    let file = home.write(
        "zero.py",
        "def shortestPathAllKeys(grid): return len(grid[0]) - 1",
    );
    let passed = |seed| judge_file(&home, "864", &file, seed)["passed"].clone();
    let first = passed(1);
    assert_eq!(first, passed(1));
    assert!((2..6).any(|seed| passed(seed) != first));
    assert!(!home.path("etude.db").exists());
}

#[test]
fn bad_input_names_the_cause_and_the_cure() {
    let home = Home::new();
    let (huge, notes) = (
        home.write("huge.py", "#".repeat((1 << 20) + 1)),
        home.write("notes.txt", ""),
    );
    home.refuses(&["judge", KEYS, &huge], &["over 1 MiB"]);
    home.refuses(&["judge", KEYS, &notes], &["extension", "--lang"]);
    home.refuses(&["judge", KEYS, "gone.py"], &["cannot read gone.py"]);
    home.refuses(
        &["judge", "shortest-paht-to-get-all-keys", &notes],
        &[KEYS, "etude list"],
    );
    home.refuses(&["solve", KEYS, r#"["..."]"#], &["exactly one @"]);
    home.refuses(
        &["solve", KEYS, &json!([".".repeat(31)]).to_string()],
        &["columns is 31", "1 to 30"],
    );
    home.refuses(&["solve", KEYS, "-1"], &["`grid` must be of type string[]"]);
    home.refuses(&["solve", KEYS, "[@]"], &["not JSON"]);
    home.refuses(&["solve", KEYS], &["takes 1 argument"]);
    let mut without_python = home.command(&["judge", KEYS, &home.write("empty.py", "")]);
    Run::of(without_python.env("PATH", "")).assert_refused(&["python3", "install"]);
}

#[test]
fn a_drill_is_found_by_number_title_or_prefix() {
    for name in [
        "864",
        "SHORTEST path to get all keys",
        "shortest-path-to-get-a",
    ] {
        assert_eq!(
            Home::new().ok(&["solve", name, r#"["a@Ab", "B###"]"#]),
            "4\n"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_leaves_no_process_and_no_file() {
    let home = home_with_every_kind();
    let code = "import os, time\ndef differenceOf(a, b): os.fork(); time.sleep(600)";
    let temp = home.path("temp");
    fs::create_dir(&temp).unwrap();
    let mut command = home.command(&["judge", "int-extremes", &home.write("stuck.py", code)]);
    let mut etude = command
        .env("TMPDIR", &temp)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while processes_in(&temp) < 2 {
        assert!(etude.try_wait().unwrap().is_none());
        std::thread::sleep(Duration::from_millis(5));
    }
    kill_process(Pid::from_child(&etude), Signal::INT).unwrap();
    assert_eq!(etude.wait().unwrap().code(), Some(2));
    assert_left_nothing(&temp);
}

#[test]
fn a_later_run_removes_the_folder_of_one_that_was_killed() {
    let home = home_with_every_kind();
    let [old, recent, foreign] = ["etude-run-old", "etude-run-recent", "old"]
        .map(|name| PathBuf::from(home.write(&format!("temp/{name}/main"), "")));
    for file in [&old, &foreign] {
        let folder = File::open(file.parent().unwrap()).unwrap();
        folder.set_modified(UNIX_EPOCH).unwrap();
    }
    let mut command = home.command(&["solve", "int-extremes", "3", "1"]);
    command.env("TMPDIR", home.path("temp"));
    assert!(eventually(
        || Run::of(&mut command).code == 0 && !old.exists()
    ));
    assert!(recent.exists() && foreign.exists());
}

#[test]
fn code_that_overflows_on_most_cases_is_not_asked_them_all() {
    let passed = |otherwise: &str| {
        let model = Home::new().ok(&["solution", KEYS, "--lang", "python"]);
        let first = format!("if 'b' in ''.join(grid): return {otherwise}\n        rows, cols =");
        let code = model.replace("rows, cols =", &first);
        judge(&Home::new(), KEYS, "py", code)["passed"]
            .as_u64()
            .unwrap()
    };
    assert!(passed("1 // 0") > 40);
    assert!(passed("self.shortestPathAllKeys(grid)") < 20);
}

#[test]
fn a_crash_is_not_named_as_a_loop_that_fails_the_same_cases() {
    let home = Home::new();
    let right = home.ok(&["solution", "lower-bound", "--lang", "python"]);
    let named = |step| judge(&home, "lower-bound", "py", right.replace("mid + 1", step));
    assert_eq!(named("mid")["mistake"], "range-never-shrinks");
    let typo = named("mod + 1");
    assert_eq!(
        json!([typo["verdict"], typo["mistake"]]),
        json!(["runtime_error", null])
    );
}

#[test]
fn a_marker_that_is_a_legal_value_fails_under_every_seed_and_in_an_import() {
    let code = "class Solution:
    def hasCycle(self, head):
        while head and head.val != -31_337:
            head.val, head = -31_337, head.next
        return head is not None
";
    let home = Home::new();
    let file = home.write("old/linked-list-cycle.py", code);
    for seed in 1..=20 {
        let report = crate::toolchain::judge_file(&home, "141", &file, seed);
        assert_eq!(
            report["failure"]["args"],
            json!([[-31_337], -1]),
            "seed {seed}"
        );
    }
    let imported = home.json(&["import", "old", "--dry-run"]);
    assert_eq!(imported["files"][0]["verdict"], "wrong_answer");
    // Outside the limits, the same marker is right.
    let report = crate::toolchain::judge(&home, "141", "py", code.replace("31_337", "313_370"));
    assert_eq!(report["verdict"], "pass");
}
