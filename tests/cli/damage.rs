//! A damaged or missing database, and `etude restore`.

use std::fs;

use serde_json::json;

use crate::support::{Home, attempt_line, attempt_lines};

const RELEASED_DB: &[u8] = include_bytes!("../fixtures/release-0.1/etude.db");
const RELEASED: &str = include_str!("../fixtures/release-0.1/export.jsonl");

/// Overwrites the first byte of this text, wherever it stands in the file.
fn spoil(home: &Home, file: &str, text: &str) {
    let mut bytes = fs::read(home.path(file)).unwrap();
    let windows = bytes.windows(text.len()).enumerate();
    let found = Vec::from_iter(
        windows
            .filter(|(_, it)| *it == text.as_bytes())
            .map(|it| it.0),
    );
    assert!(!found.is_empty());
    found.into_iter().for_each(|at| bytes[at] = b'z');
    home.write(file, bytes);
}

fn backups(home: &Home) -> Vec<String> {
    let entries = fs::read_dir(home.path("backups")).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_damaged_database_is_left_alone_until_it_is_restored() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        Vec::clear,
        |bytes| bytes.truncate(bytes.len() / 2),
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes[4096..].fill(0xaa),
    ];
    for damage in damages {
        let home = Home::new();
        home.import(attempt_lines("a", 50));
        let whole = home.ok(&["export"]);
        let mut bytes = fs::read(home.path("etude.db")).unwrap();
        damage(&mut bytes);
        home.write("etude.db", &bytes);
        home.refuses(&["import", "import.jsonl"], &["damaged", "etude restore"]);
        let run = home.run(&["export"]);
        assert!(
            run.code == 2 && run.stderr.contains("etude restore"),
            "{run:?}"
        );
        assert!(run.stdout.lines().all(|line| whole.contains(line)));
        assert_eq!(fs::read(home.path("etude.db")).unwrap(), bytes);

        assert_eq!(
            home.json(&["restore"]),
            json!({"added": 50, "unreadable": 0})
        );
        let run = home.run(&["export"]);
        assert_eq!(
            (run.code, run.stdout, run.stderr),
            (0, whole, String::new())
        );
        assert_eq!(fs::read(home.path("etude.damaged-1.db")).unwrap(), bytes);
    }
}

#[test]
fn one_bad_byte_reaches_no_backup_and_loses_nothing() {
    // The first makes the record unreadable, and the second only changes what it says.
    for text in [r#"{"id":"a1""#, "ay 1"] {
        let home = Home::new();
        home.import(attempt_lines("a", 3).replace("\"a1\"", "\"a1\",\"note\":\"day 1\""));
        spoil(&home, "etude.db", text);
        for day in 3..9 {
            home.set_now(&format!("2026-03-0{day}T09:00:00Z"));
            home.ok(&["start", "70", "--lang", "py"]);
            let run = home.run(&["giveup"]);
            assert!(
                run.code == 0 && run.stderr.contains("etude restore"),
                "{run:?}"
            );
        }
        assert_eq!(backups(&home), ["daily-2026-03-02.db"]);
        let run = home.run(&["export"]);
        assert_eq!((run.code, run.stdout.lines().count()), (2, 8));
        assert!(run.stderr.contains("lacks 1 record"), "{run:?}");
        assert_eq!(home.records().len(), 8);
        home.refuses(&["sync", "shared"], &["damaged"]);

        let file = home.json(&["start", "1", "--lang", "py"])["path"].clone();
        fs::write(file.as_str().unwrap(), "# under way").unwrap();
        home.ok(&["hint"]);
        assert_eq!(
            home.json(&["restore"]),
            json!({"added": 9, "unreadable": 0})
        );
        assert_eq!(home.records()[1]["note"], "day 1");
        assert_eq!(home.json(&["hint"])["number"], 2);
        assert_eq!(home.json(&["undo"])["drill"], "climbing-stairs");
        assert_eq!(home.json(&["restore"])["added"], 0);
    }
}

#[test]
fn with_no_backup_restore_keeps_the_rest_and_counts_what_is_lost() {
    let home = Home::new();
    let long = attempt_line("long", 0).replace("pass  #", &"x".repeat(500));
    home.import(attempt_lines("a", 40) + &long);
    fs::remove_dir_all(home.path("backups")).unwrap();
    spoil(&home, "etude.db", r#"{"id":"a7""#);
    spoil(&home, "etude.db", "SQLite format");
    assert_eq!(
        home.json(&["restore"]),
        json!({"added": 40, "unreadable": 1})
    );
    assert!(home.ok(&["export"]).contains(&"x".repeat(500)));
}

#[test]
fn damage_that_the_first_release_copied_into_its_backups_is_restored() {
    let home = Home::new();
    for file in [
        "backups/daily-2026-01-08.db",
        "backups/daily-2026-01-09.db",
        "etude.db",
    ] {
        home.write(file, RELEASED_DB);
    }
    for file in ["backups/daily-2026-01-09.db", "etude.db"] {
        spoil(&home, file, r#"{"id":"imported""#);
    }
    home.refuses(&["today"], &["damaged", "etude restore"]);
    assert_eq!(home.run(&["export"]).stdout.lines().count(), 8);
    assert_eq!(
        home.json(&["restore"]),
        json!({"added": 9, "unreadable": 0})
    );
    assert_eq!(home.ok(&["export"]), RELEASED);
    assert_eq!(home.json(&["hint"])["number"], 2);
}

#[test]
fn five_daily_backups_roll_and_a_missing_database_is_said_until_it_is_restored() {
    let home = Home::new();
    for day in 1..=7 {
        home.set_now(&format!("2026-03-0{day}T09:00:00Z"));
        home.import(attempt_line("a", day));
    }
    assert_eq!(
        backups(&home),
        [3, 4, 5, 6, 7].map(|day| format!("daily-2026-03-0{day}.db"))
    );
    let new = home.write("new.jsonl", attempt_line("b", 0));
    let commands: [&[&str]; 6] = [
        &["import", &new],
        &["sync", "shared"],
        &["check"],
        &["export"],
        &["stats"],
        &["start", "no-such-drill"],
    ];
    let warns = |args| {
        let warning = home.run(args).stderr;
        warning.contains("was missing") && warning.contains("etude restore")
    };
    for first in commands {
        fs::remove_file(home.path("etude.db")).unwrap();
        assert!(warns(first), "{first:?}");
        assert!(commands.into_iter().all(warns));
        assert_eq!(home.json(&["restore"])["unreadable"], 0);
        assert!(!commands.into_iter().any(warns));
        assert_eq!(home.records().len(), 8);
    }
}

#[test]
fn starting_afresh_ends_the_warnings_and_keeps_the_old_history() {
    let losses: [fn(&Home); 2] = [
        |home| fs::remove_file(home.path("etude.db")).unwrap(),
        |home| spoil(home, "etude.db", "SQLite format"),
    ];
    for lose in losses {
        let home = Home::new();
        home.import(attempt_lines("a", 3));
        home.ok(&["restore", "--fresh"]);
        assert_eq!(home.records().len(), 3, "a sound database stays");
        lose(&home);
        assert_eq!(home.json(&["restore", "--fresh"])["added"], 0);
        let run = home.run(&["export"]);
        assert_eq!((run.code, &*run.stdout, &*run.stderr), (0, "", ""));
        for day in 3..=9 {
            home.set_now(&format!("2026-03-0{day}T09:00:00Z"));
            home.import(attempt_line("b", day));
        }
        assert_eq!(home.json(&["restore"])["added"], 3);
    }
}
