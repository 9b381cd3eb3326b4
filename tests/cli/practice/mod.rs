//! The whole loop, with real toolchains. Most tests use two tiny drills of the learner's own, so
//! that they are quick and do not change as the catalogue grows.

mod days;
mod files;
mod ratings;
mod recall;
pub mod slow;
mod undo;

use std::fs::{self, File};
use std::ops::Deref;
use std::path::PathBuf;

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde_json::{Value, json};

use crate::support::{Home, NOW};

const KEYS: &str = "shortest-path-to-get-all-keys";

/// Par is 10 minutes. The example is 1, and the hidden cases are 2 to 6.
const DOUBLE: &str = r#"
title = "Double"
signature = "double(n: int) -> int"
par_minutes = 10
statement = "Return twice n."
hints = ["Think.", "Add.", "Add n to n."]
lesson = "Twice is a sum."
examples = [{ args = "1", answer = "2" }]
edge_cases = [
  { name = "two", args = "2", answer = "4" },
  { name = "three", args = "3", answer = "6" },
  { name = "four", args = "4", answer = "8" },
  { name = "five", args = "5", answer = "10" },
  { name = "six", args = "6", answer = "12" },
]
"#;

/// A home with the block `double`, and the problem `twice` that requires it, in focus.
struct Learner(Home);

/// Python that returns this expression of `n`.
fn returning(expression: &str) -> String {
    format!("class Solution:\n    def double(self, n: int) -> int:\n        return {expression}\n")
}

fn after(minutes: i64) -> DateTime<FixedOffset> {
    DateTime::parse_from_rfc3339(NOW).unwrap() + TimeDelta::minutes(minutes)
}

impl Learner {
    fn new() -> Self {
        let home = Home::new();
        for (id, more) in [
            ("double", "kind = 'block'"),
            ("twice", "requires = ['double']"),
        ] {
            let manifest = format!("{more}{}", DOUBLE.replace("Double", id));
            home.write(&format!("drills/{id}/drill.toml"), manifest);
            home.write(&format!("drills/{id}/solution.py"), returning("n + n"));
        }
        home.write("config.toml", "language = 'python'\nfocus = ['own']\n");
        Self(home)
    }

    /// Sets the clock to so many minutes after `NOW`.
    fn at(&self, minutes: i64) -> &Self {
        self.set_now(&after(minutes).to_rfc3339());
        self
    }

    /// Runs `next` or `start`, and returns the scratch file.
    #[track_caller]
    fn open(&self, args: &[&str]) -> PathBuf {
        self.json(args)["path"].as_str().unwrap().into()
    }

    fn start(&self) -> PathBuf {
        self.open(&["start", "double"])
    }

    #[track_caller]
    fn check(&self, file: &PathBuf, code: &str, exit: i32) -> Value {
        save(file, code, -1);
        self.json_exiting(exit, &["check"])
    }

    #[track_caller]
    fn pass(&self, file: &PathBuf) -> Value {
        self.check(file, &returning("2 * n"), 0)
    }

    fn listed(&self, id: &str) -> Value {
        let list = self.json(&["list"]);
        list.as_array()
            .unwrap()
            .iter()
            .find(|drill| drill["id"] == id)
            .unwrap()
            .clone()
    }

    fn last_record(&self) -> Value {
        self.records().pop().unwrap()
    }
}

impl Deref for Learner {
    type Target = Home;

    fn deref(&self) -> &Home {
        &self.0
    }
}

/// Saves the file as if so many minutes after `NOW`.
fn save(file: &PathBuf, code: &str, minutes: i64) {
    fs::write(file, code).unwrap();
    File::open(file)
        .unwrap()
        .set_modified(after(minutes).into())
        .unwrap();
}

#[test]
fn a_problem_is_failed_then_passed_and_comes_back_in_both_languages() {
    for (language, right, wrong) in [
        ("python", "keys |= 1 << (ord(cell) - ord(\"a\"))", "pass"),
        ("rust", "held | (1 << (cell - b'a'))", "held"),
    ] {
        let learner = Learner(Home::new());
        let solution = learner.ok(&["solution", "864", "--lang", language]);
        assert!(solution.contains(right));
        let file = learner.open(&["start", "864", "--lang", language]);
        let stub = fs::read_to_string(&file).unwrap();
        assert!(file.is_absolute() && stub.contains("Example 1") && stub.contains("Limits"));
        assert!(stub.ends_with(&learner.ok(&["stub", KEYS, "--lang", language])));
        assert_eq!(learner.check(&file, &stub, 1)["verdict"], "runtime_error");

        let mistaken = solution.replace(right, wrong);
        let failed = learner.at(5).check(&file, &mistaken, 1);
        assert_eq!(
            [&failed["mistake"], &failed["rating"], &failed["due"]],
            [&json!("keys-not-collected"), &Value::Null, &Value::Null]
        );
        assert!(
            !learner.run(&["check"]).stdout.contains(right),
            "the diff waits for the end"
        );

        save(&file, &solution, 14);
        learner.at(15).ok(&["check"]);
        let attempt = learner.last_record();
        for (field, value) in [
            ("language", json!(language)),
            ("code", json!(solution)),
            ("seconds", json!(900)),
            // It failed only an example.
            ("mistakes", json!([])),
        ] {
            assert_eq!(attempt[field], value);
        }
        learner.refuses(&["check"], &["no attempt is open", "etude next"]);

        let due = learner.listed(KEYS)["due"].as_str().unwrap().to_owned();
        learner.set_now(&format!("{due}T09:00:00+01:00"));
        learner.ok(&["config", "minutes", "600"]);
        assert!(learner.ok(&["today"]).contains(KEYS));
        assert_eq!(learner.open(&["start", KEYS, "--lang", language]), file);
        assert_eq!(fs::read_to_string(&file).unwrap(), stub);
    }
}

#[test]
fn bad_input_is_refused_with_its_cure() {
    let learner = Learner::new();
    for command in ["check", "hint", "learn", "giveup", "skip"] {
        learner.refuses(&[command, "--json"], &["no attempt is open", "etude next"]);
    }
    learner.refuses(&["undo"], &["no attempt"]);
    learner.refuses(&["rate", "great"], &["again, hard, good, easy"]);
    for command in ["start", "show", "solution", "learn"] {
        learner.refuses(&[command, "duoble"], &["nearest", "double"]);
    }
    for command in ["next", "today", "list"] {
        learner.refuses(&[command, "--topic", "serach"], &["no topic", "search"]);
    }
    learner.refuses(&["next", "--lang", "cobol"], &["python"]);

    let file = learner.start();
    learner.ok(&["config", "commands.python", "no-such-python"]);
    learner.refuses(&["start", "twice"], &["no-such-python", "etude config"]);
    learner.refuses(&["check"], &["no-such-python"]);
    learner.ok(&["config", "commands.python", "--unset"]);
    assert_eq!(learner.pass(&file)["drill"], "double");
}

#[test]
fn with_no_language_set_an_installed_one_is_chosen_and_named() {
    let run = Home::new().run(&["next", "--json"]);
    assert!(run.stdout.contains("\"python\"") && run.stderr.contains("etude config language"));
}

#[test]
fn a_missing_model_solution_is_shown_in_python_and_says_so() {
    let learner = Learner::new();
    let run = learner.run(&["solution", "double", "--lang", "rust"]);
    assert_eq!((run.code, run.stdout), (0, returning("n + n")));
    assert!(run.stderr.contains("no model solution in Rust"));
    learner.open(&["start", "double", "--lang", "rs"]);
    assert!(learner.ok(&["learn"]).contains("no model solution in Rust"));
}

#[test]
fn a_drill_that_has_gone_does_not_block_practice() {
    let learner = Learner::new();
    learner.open(&["start", "twice"]);
    fs::remove_dir_all(learner.path("drills/twice")).unwrap();
    learner.refuses(&["check"], &["twice", "etude next"]);
    assert_eq!(learner.json(&["next"])["drill"], "double");
}
