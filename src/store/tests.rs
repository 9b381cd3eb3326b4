use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use rusqlite::Connection;
use tempfile::TempDir;

use super::migrate::{STEPS, open_with};
use super::{Attempt, Moment, Rating, Record, Reread, Says, Store};

const FULL: &str = r#"{"id":"a","drill":"d","language":"go","finished_at":"2026-03-01T08:00:00.250-03:30","outcome":"gave_up","seconds":7,"failed_checks":2,"hints":1,"rating":"easy","mistakes":["m"],"code":"x","saw_solution":true,"away":true,"failed_cases":[[1]]}"#;

/// A second migration that takes long enough to be killed in.
const LATER: &str = "CREATE TABLE later AS
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000)
    SELECT i, json FROM n, records";

fn store_with(lines: &str) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(&folder.path().join("etude.db")).unwrap();
    store.import(lines.as_bytes(), "lines").unwrap();
    (folder, store)
}

fn at(text: &str) -> Moment {
    text.parse().unwrap()
}

fn count(db: &Connection, table: &str) -> i64 {
    db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| {
        row.get(0)
    })
    .unwrap()
}

#[test]
fn the_log_has_all_of_an_attempt_but_its_code_and_cases() {
    let other = FULL
        .replace("saw_solution", "slow")
        .replace("away", "interview");
    for line in [FULL, &other] {
        let (_folder, store) = store_with(line);
        let full: Attempt = serde_json::from_str(line).unwrap();
        assert_eq!(store.attempt("a").unwrap().as_ref(), Some(&full));
        let short = Attempt {
            code: None,
            failed_cases: Vec::new(),
            ..full
        };
        // It would fail if it read the whole record.
        store
            .db
            .execute("UPDATE records SET json = ''", [])
            .unwrap();
        assert_eq!(store.log().unwrap(), [Record::Attempt(short)]);
    }
}

#[test]
fn the_latest_rating_is_last_whatever_the_clock_says() {
    let (_folder, store) = store_with(FULL);
    let days = [
        "2026-03-05T08:00:00Z",
        "2026-03-05T08:00:00Z",
        "2026-03-02T08:00:00Z",
    ];
    for (now, rating) in days.into_iter().zip(Rating::ALL) {
        let says = Says::Rate {
            attempt: "a".into(),
            rating,
        };
        store.note(says.clone(), at(now)).unwrap();
        assert!(
            matches!(store.log().unwrap().pop(), Some(Record::Note(note)) if note.says == says)
        );
    }
}

#[test]
fn a_quick_sync_reads_on_from_its_bookmark_and_notices_a_lost_file() {
    let shared = TempDir::new().unwrap();
    let ((_a, a), (_b, b)) = (store_with(FULL), store_with(""));
    let sync = |store: &Store| {
        let synced = store.sync(shared.path(), Reread::WhatIsNew).unwrap();
        (synced.received, synced.sent)
    };
    assert_eq!([sync(&a), sync(&b), sync(&a)], [(0, 1), (1, 0), (0, 0)]);
    let file = fs::read_dir(shared.path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let next = FULL.replace("\"a\"", "\"b\"");
    fs::write(&file, format!("{FULL}\n{}", &next[..50])).unwrap();
    assert_eq!(sync(&b), (0, 0));
    fs::write(&file, format!("{FULL}\n{next}\n")).unwrap();
    assert_eq!(sync(&b), (1, 0));
    fs::remove_file(file).unwrap();
    assert_eq!([sync(&b), sync(&a)], [(0, 2), (1, 0)]);
}

#[test]
fn a_full_disk_is_named_and_changes_nothing() {
    let (_folder, store) = store_with(FULL);
    store.db.pragma_update(None, "max_page_count", 1).unwrap();
    let large = FULL
        .replace("\"a\"", "\"b\"")
        .replace("\"x\"", &format!("{:?}", "x".repeat(99_999)));
    let error = store.import(large.as_bytes(), "large").unwrap_err();
    assert!(error.to_string().contains("is full"), "{error}");
    assert_eq!(store.log().unwrap().len(), 1);
}

#[test]
fn several_processes_migrate_once_after_a_backup() {
    let (folder, store) = store_with(FULL);
    let path = &store.path;
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(count(&migrated(path), "later"), 5000));
        }
    });
    let backup = folder
        .path()
        .join(format!("backups/schema-{}.db", STEPS.len()));
    assert_eq!(
        Store::open(&backup).unwrap().log().unwrap(),
        store.log().unwrap()
    );
}

fn migrated(path: &Path) -> Connection {
    open_with(&[STEPS, &[LATER]].concat(), path).unwrap()
}

/// The test runs itself as the process to kill, since the program has no later migration yet.
#[test]
fn a_kill_during_a_migration_loses_nothing() {
    if let Some(path) = env::var_os("MIGRATE") {
        migrated(path.as_ref());
        return;
    }
    let name = thread::current().name().unwrap().to_owned();
    let (_folder, old) = store_with(FULL);
    let mut whole = None;
    for round in 0..60 {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("etude.db");
        fs::copy(&old.path, &path).unwrap();
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args(["--exact", &name])
            .env("MIGRATE", &path)
            .stdout(Stdio::null());
        let (start, mut child) = (Instant::now(), command.spawn().unwrap());
        if let Some(whole) = whole {
            thread::sleep(whole * round / 60);
            child.kill().unwrap();
        }
        child.wait().unwrap();
        whole.get_or_insert(start.elapsed());
        assert!(
            round > 0 || Store::open(&path).is_err(),
            "the child did not migrate"
        );
        let db = migrated(&path);
        assert_eq!((count(&db, "records"), count(&db, "later")), (1, 5000));
    }
}
