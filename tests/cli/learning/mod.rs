//! Lessons, primers, guided attempts and the quiz.

mod guided;
mod lessons;
mod quiz;

use serde_json::Value;

use crate::support::Home;

const KEYS: &str = "shortest-path-to-get-all-keys";

fn beginner() -> Home {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    home.ok(&["plan", "--level", "new", "--goal", "864"]);
    home
}

fn on_day(home: &Home, day: u32, minute: u32) {
    let start = chrono::DateTime::parse_from_rfc3339(crate::support::NOW).unwrap();
    let later = chrono::TimeDelta::minutes(i64::from(day * 24 * 60 + minute));
    home.set_now(&(start + later).to_rfc3339());
}

/// Writes the model solution into the opened file, without etude's having shown it, and checks it.
fn pass(home: &Home, opened: &Value) -> Value {
    let model = Home::new().ok(&[
        "solution",
        opened["drill"].as_str().unwrap(),
        "--lang",
        "py",
    ]);
    home.write(opened["path"].as_str().unwrap(), model);
    home.json(&["check"])
}

fn extras(home: &Home, kind: &str) -> Vec<Value> {
    let mut all = home.json(&["today"])["extras"].as_array().unwrap().clone();
    all.retain(|extra| extra["kind"] == kind);
    all
}
