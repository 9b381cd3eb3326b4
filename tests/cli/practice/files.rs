use std::{fs, thread};

use serde_json::json;

use super::{Learner, returning, save};
use crate::durability::Killer;
use crate::support::Run;

fn drafts(learner: &Learner) -> Vec<String> {
    let db = rusqlite::Connection::open(learner.path("etude.db")).unwrap();
    let mut query = db.prepare("SELECT code FROM drafts").unwrap();
    query
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn resuming_never_overwrites_the_file() {
    let learner = Learner::new();
    let file = learner.start();
    save(&file, "# mine\r\n", 0);
    let rust = learner.open(&["next", "--lang", "rust"]);
    assert!(rust.with_file_name("Cargo.toml").exists());
    save(&rust, "// mine too\n", 0);
    assert_eq!(learner.start(), rust);
    learner.ok(&["start", "twice"]);
    assert_eq!(learner.open(&["start", "double", "--lang", "py"]), file);
    learner.ok(&["skip"]);
    assert_eq!(learner.at(24 * 60).open(&["next"]), file);
    assert_eq!(fs::read_to_string(file).unwrap(), "# mine\r\n");
    assert_eq!(fs::read_to_string(rust).unwrap(), "// mine too\n");
}

#[test]
fn a_deleted_file_comes_back_with_the_code_as_last_seen() {
    let learner = Learner::new();
    let file = learner.start();
    learner.check(&file, &returning("0"), 1);
    fs::remove_dir_all(learner.path("scratch")).unwrap();
    learner.refuses(&["check"], &[file.to_str().unwrap(), "etude next"]);
    learner.ok(&["next"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), returning("0"));

    fs::remove_file(&file).unwrap();
    assert_eq!(learner.json(&["giveup"])["rating"], "again");
    assert_eq!(learner.last_record()["code"], returning("0"));
}

#[test]
fn a_file_that_is_emptied_or_cut_short_does_not_take_the_code_with_it() {
    let learner = Learner::new();
    let (file, code) = (learner.start(), returning("0  # precious"));
    learner.check(&file, &code, 1);
    for nothing in ["", "\n", "\0\0\0\0"] {
        fs::write(&file, nothing).unwrap();
        learner.ok(&["hint"]);
        learner.refuses(&["check"], &["empty", "etude next"]);
        learner.ok(&["next"]);
        assert_eq!(fs::read_to_string(&file).unwrap(), code);
    }
    fs::write(&file, &code[..20]).unwrap();
    learner.ok(&["giveup"]);
    assert_eq!(drafts(&learner), [code]);
}

#[test]
fn a_fresh_stub_replaces_only_code_that_is_kept() {
    let learner = Learner::new();
    let file = learner.start();
    let stub = fs::read_to_string(&file).unwrap();
    learner.pass(&file);
    learner.start();
    assert!(drafts(&learner).is_empty());

    learner.pass(&file);
    save(&file, "# polished afterwards\n", 0);
    learner.start();
    assert_eq!(drafts(&learner), ["# polished afterwards\n"]);

    let huge = "#".repeat(2 << 20);
    save(&file, &huge, 0);
    learner.refuses(&["check"], &["1 MiB"]);
    learner.ok(&["giveup"]);
    learner.start();
    assert!(fs::read_to_string(file.with_added_extension("kept-1")).unwrap() == huge);
    assert_eq!(fs::read_to_string(&file).unwrap(), stub);
}

#[test]
fn a_statement_cannot_break_out_of_its_comment() {
    let learner = Learner::new();
    let manifest = learner.read("drills/double/drill.toml");
    let manifest = manifest.replace("Return twice n.", r"a\rb ( \u2028 c \\u000a \\");
    learner.write(
        "drills/double/drill.toml",
        manifest.replace("\"double\"", "'Encoding: none'"),
    );
    let file = learner.start();
    let stub = fs::read_to_string(&file).unwrap();
    assert!(
        !["\r", "\u{2028}", "\\u", "\\\n", "coding:"]
            .iter()
            .any(|it| stub.contains(it))
    );
    learner.check(&file, &(stub + &returning("2 * n")), 0);
}

#[test]
fn checks_at_the_same_time_count_once() {
    let learner = Learner::new();
    let file = learner.start();
    for code in [returning("2"), returning("2 * n")] {
        save(&file, &code, 0);
        thread::scope(|scope| {
            for _ in 0..4 {
                let mut check = learner.command(&["check"]);
                scope.spawn(move || {
                    let run = Run::of(&mut check);
                    assert!(
                        run.code < 2 || run.stderr.contains("no attempt is open"),
                        "{run:?}"
                    );
                });
            }
        });
    }
    assert_eq!(
        (
            learner.records().len(),
            &learner.last_record()["failed_checks"]
        ),
        (1, &json!(1))
    );
}

#[test]
fn a_killed_check_records_its_attempt_once_or_leaves_it_open() {
    let learner = Learner::new();
    let file = learner.start();
    let mut killer = Killer::timed_by(|| drop(learner.pass(&file)));
    let mut closed = 1;
    for round in 0..150 {
        let code = format!("{}# round {round}\n", returning("2 * n"));
        learner.start();
        save(&file, &code, 0);
        killer.kill(learner.command(&["check"]));
        let is_open = learner.json(&["today"])["open"] == "double";
        closed += usize::from(!is_open);
        let records = learner.records();
        assert_eq!(records.len(), closed);
        assert_eq!(records[closed - 1]["code"] == code, !is_open);
        assert_eq!(fs::read_to_string(&file).unwrap(), code);
    }
    assert!(killer.hits > 75 && closed > 1);
}
