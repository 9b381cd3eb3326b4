use std::fmt::Write as _;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, thread};

use proptest::prelude::*;
use proptest::sample::select;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::Value;
use tempfile::TempDir;

use super::canonical::CanonicalRecord;
use super::migrate::STEPS;
use super::{AttemptState, Store, SyncRange};
use crate::fuzz::{damaged, seeded, values};
use crate::record::{Attempt, DecisionKind, Moment, Rating, Record};

const FULL: &str = r#"{"id":"a","drill":"d","language":"go","finished_at":"2026-03-01T08:00:00.250-03:30","outcome":"gave_up","seconds":7,"failed_checks":2,"hints":1,"rating":"easy","mistakes":["m"],"code":"x","saw_solution":true,"away":true,"failed_cases":[[1]]}"#;

const RECORDS: [&str; 6] = [
    FULL,
    r#"{"id":"b","type":"undo","at":"2026-03-01T08:00:00Z","attempt":"a"}"#,
    r#"{"id":"b","type":"rate","at":"2026-03-01T08:00:00Z","attempt":"a","rating":"hard"}"#,
    r#"{"id":"b","type":"skip","at":"2026-03-01T08:00:00Z","drill":"d","until":"2026-03-02"}"#,
    r#"{"id":"b","type":"suspend","at":"2026-03-01T08:00:00Z","drill":"d","suspended":true}"#,
    r#"{"id":"b","type":"of a later release","says":{"what":[1.5]}}"#,
];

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
        assert_eq!(store.attempt("a").unwrap(), full);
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
        let kind = DecisionKind::Rate {
            attempt: "a".into(),
            rating,
        };
        store.add_decision(kind.clone(), at(now)).unwrap();
        assert!(
            matches!(store.log().unwrap().pop(), Some(Record::Decision(decision)) if decision.kind == kind)
        );
    }
}

#[test]
fn a_quick_sync_reads_on_from_its_bookmark_and_notices_a_lost_file() {
    let shared = TempDir::new().unwrap();
    let ((_a, a), (_b, b)) = (store_with(FULL), store_with(""));
    let sync = |store: &Store| {
        let synced = store.sync(shared.path(), SyncRange::SinceLastSync).unwrap();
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
    Store::open_with(&[STEPS, &[LATER]].concat(), path)
        .unwrap()
        .db
}

/// The test runs itself as the process to kill, since the program's own migrations are too quick.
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

/// All that the commands read from the database.
fn contents(path: &Path) -> Vec<anyhow::Result<String>> {
    let read = |what: fn(&Store) -> anyhow::Result<String>| what(&Store::open(path)?);
    vec![
        read(|store| Ok(format!("{:?}", store.log()?))),
        read(|store| Ok(format!("{:?}", store.attempt("a7")?))),
        read(|store| Ok(format!("{:?}", store.drafts()?))),
        read(|store| Ok(format!("{:?}", store.open_attempts()?))),
        read(|store| Ok(format!("{:?}", store.current_attempt()?))),
        read(|store| Ok(format!("{:?}", store.code_seen_on(Default::default())?))),
        read(|store| {
            let mut lines = String::new();
            store.verify()?;
            store.export(|line| Ok(lines.write_str(line)?))?;
            Ok(lines)
        }),
    ]
}

#[test]
fn a_changed_byte_is_an_error_or_changes_nothing_and_restore_mends_it() {
    let attempts = (0..30).map(|n| {
        let code = format!("{:?}", "x".repeat(if n % 10 == 7 { 5000 } else { 9 }));
        FULL.replace("\"a\"", &format!("\"a{n}\""))
            .replace("\"x\"", &code)
    });
    let decisions = (1..6).map(|n| RECORDS[n].replace("\"b\"", &format!("\"b{n}\"")));
    let (folder, store) = store_with(&Vec::from_iter(attempts.chain(decisions)).join("\n"));
    let state = AttemptState {
        drill: "d".into(),
        code: "under way".into(),
        ..Default::default()
    };
    store.save_current(&state).unwrap();
    store
        .keep_draft("d", "go", "a draft", Moment::default())
        .unwrap();
    store.mark_code_seen("d", Default::default()).unwrap();
    store.back_up(Moment::default()).unwrap();
    let (path, sound) = (&store.path, fs::read(&store.path).unwrap());
    let wanted = Vec::from_iter(contents(path).into_iter().map(Result::unwrap));

    // Zeros are mostly unused space, and a run of one letter is all alike.
    let is_telling = |&at: &usize| at % 4096 < 12 || ![0, b'x'].contains(&sound[at]);
    let places = Vec::from_iter((0..sound.len()).filter(is_telling));
    let (mut random, mut noticed) = (ChaCha8Rng::seed_from_u64(1), 0);
    for round in 0..1000 {
        let (mut bytes, at) = (sound.clone(), *places.choose(&mut random).unwrap());
        bytes[at] ^= 1 << random.random_range(0..8);
        fs::write(path, bytes).unwrap();
        let found = contents(path);
        for (found, wanted) in found.iter().zip(&wanted) {
            assert!(
                found.as_ref().ok().is_none_or(|it| it == wanted),
                "byte {at}"
            );
        }
        let is_damaged = found
            .iter()
            .any(|it| it.as_ref().is_err_and(super::is_damage));
        noticed += usize::from(is_damaged);
        if is_damaged && round % 10 == 0 {
            assert_eq!(
                Store::restore(path, false).unwrap().unreadable,
                0,
                "byte {at}"
            );
            assert_eq!(
                contents(path).pop().unwrap().ok().as_ref(),
                wanted.last(),
                "byte {at}"
            );
            fs::remove_file(folder.path().join("etude.damaged-1.db")).unwrap();
        }
    }
    assert!(noticed > 700, "{noticed}");
}

#[test]
fn fields_of_this_release_are_spelt_as_the_first_release_spells_them() {
    let later = r#","learned":"yes","mood":1,"origin":{"machine":"m","order":2},"saw_code":true}"#;
    let line = FULL[..FULL.len() - 1].to_owned() + later;
    let (_folder, store) = store_with(&line);
    let mut exported = String::new();
    store.export(|it| Ok(exported.write_str(it)?)).unwrap();
    assert_eq!(exported, line);
    let additions = store.attempt("a").unwrap().additions;
    assert!(additions.saw_code && !additions.learned && additions.origin.is_some());
    assert!(matches!(&store.log().unwrap()[0], Record::Attempt(it) if it.additions == additions));
}

#[test]
fn a_record_that_the_first_release_stored_without_knowing_its_type_is_the_same_record() {
    let line = r#"{"at":"2026-03-01T08:00:00Z","drill":"d","id":"b","known":true,"type":"known"}"#;
    let (_folder, store) = store_with("");
    let as_released = CanonicalRecord::from_stored(line.as_bytes()).unwrap();
    store.add(&as_released).unwrap();
    assert_eq!(store.import(line.as_bytes(), "line").unwrap().skipped, 1);
    let other = line.replace("true", "false");
    assert!(store.import(other.as_bytes(), "other").is_err());
}

/// A file is refused by its line and leaves nothing, or else all of it can be read and exported.
fn assert_all_or_nothing(file: &[u8]) {
    let nowhere = TempDir::new().unwrap();
    let store = Store::open_to_read(&nowhere.path().join("etude.db")).unwrap();
    let imported = store.import(file, "the file");
    let mut lines = Vec::new();
    store.export(|line| Ok(writeln!(lines, "{line}")?)).unwrap();
    store.log().unwrap();
    store.each_attempt(|_| Ok(())).unwrap();
    match imported {
        Ok(first) => {
            let second = store.import(&lines[..], "its export").unwrap();
            assert_eq!((second.added, second.skipped), (0, first.added));
        }
        Err(error) => {
            assert!(error.to_string().starts_with("the file, line "), "{error}");
            assert!(lines.is_empty());
        }
    }
}

fn with_one_odd_field() -> impl Strategy<Value = Value> {
    let odd = values(&[
        "",
        "attempt",
        "skip",
        "0000-01-01T00:00:00+23:59",
        "9999-12-31T23:59:60.999999999-23:59",
        "+262142-12-31T00:00:00Z",
        "2026-03-01T08:00:00+0100",
        "-9999-01-01",
    ]);
    let changes = (select(&RECORDS), any::<prop::sample::Index>(), odd);
    changes.prop_map(|(record, field, odd)| {
        let mut record: serde_json::Map<_, _> = serde_json::from_str(record).unwrap();
        let field = field.index(record.len());
        *record.values_mut().nth(field).unwrap() = odd;
        record.into()
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_record_is_imported_whole_or_not_at_all(text in damaged(&RECORDS)) {
        assert_all_or_nothing(format!("{}\n{text}", FULL.replace("\"a\"", "\"z\"")).as_bytes());
    }

    #[test]
    fn so_is_one_with_any_value_in_any_field(record in with_one_odd_field()) {
        assert_all_or_nothing(record.to_string().as_bytes());
    }

    #[test]
    fn and_so_are_any_bytes(bytes: Vec<u8>) {
        assert_all_or_nothing(&bytes);
    }
}
