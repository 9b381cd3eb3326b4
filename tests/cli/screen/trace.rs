//! `etude trace`, and the path that a verdict lays over its grid.

use insta::assert_snapshot;
use serde_json::json;

use super::{practising, save};
use crate::support::Home;
use crate::terminal::Terminal;

const BACK_AND_FORTH: &str = r#"["a@Ab", "B###"]"#;
const ALWAYS_8: &str =
    "class Solution:\n    def shortestPathAllKeys(self, grid):\n        return 8\n";

#[test]
fn a_pipe_gets_plain_frames() {
    assert_snapshot!(Home::new().ok(&["trace", "864", BACK_AND_FORTH]));
}

#[test]
fn every_search_has_a_trace_that_ends_on_the_references_answer() {
    let home = Home::new();
    let list = home.json(&["list"]);
    let searches = list
        .as_array()
        .unwrap()
        .iter()
        .filter(|drill| drill["topic"] == "search");
    let ids: Vec<&str> = searches
        .map(|drill| drill["id"].as_str().unwrap())
        .collect();
    assert!(ids.len() > 20);
    for id in ids {
        let trace = home.json(&["trace", id]);
        let args = trace["args"]
            .as_array()
            .unwrap()
            .iter()
            .map(ToString::to_string);
        let args: Vec<String> = ["solve".to_owned(), id.to_owned()]
            .into_iter()
            .chain(args)
            .collect();
        let solved = home.json(&Vec::from_iter(args.iter().map(String::as_str)));
        // The order of an answer is for `etude verify` to judge, which traces many more cases.
        let sorted = |answer: &serde_json::Value| {
            let mut items: Vec<_> = answer.as_array()?.iter().map(ToString::to_string).collect();
            items.sort();
            Some(items)
        };
        assert!(
            trace["answer"] == solved
                || sorted(&solved).is_some_and(|items| Some(items) == sorted(&trace["answer"])),
            "{id}"
        );
        let text = home.ok(&["trace", id]);
        assert!(
            text.contains("Level 0") && text.lines().all(|line| line.chars().count() <= 80),
            "{text}"
        );
    }
}

#[test]
fn json_has_the_masks_and_the_accumulators() {
    let home = Home::new();
    let keys = home.json(&["trace", "864", BACK_AND_FORTH]);
    let state = json!({"label": "(0,0)", "level": 1, "cell": [0, 0], "mask": "01"});
    assert_eq!(keys["frames"][1]["frontier"], json!([state]));
    assert_eq!(keys["path"][1], state);
    let buildings = home.json(&["trace", "317", "[[1, 0, 0, 1]]"]);
    let last = buildings["frames"].as_array().unwrap().last().unwrap();
    assert_eq!(
        last["accumulators"][0],
        json!({"name": "total", "value": [[0, 3, 3, 0]]})
    );
}

#[test]
fn bad_input_is_refused() {
    let home = Home::new();
    home.refuses(&["trace", "864", r#"["ab"]"#], &["not an input of"]);
    home.refuses(
        &["trace", "864", "--example", "0"],
        &["no example 0", "1 to 2"],
    );
    home.refuses(&["trace", "864", "--failed"], &["no check"]);
    home.refuses(&["trace", "--mine"], &["no attempt is open"]);
}

#[test]
fn keys_step_through_it_on_a_terminal() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = Home::new();
    let terminal = Terminal::run(&home, "etude trace 864");
    terminal.wait_for("Level 0");
    assert_snapshot!(
        terminal
            .keys(&["Right", "Space", "Enter", "Right", "Left"])
            .wait_for("Level 3")
    );
    terminal.keys(&["End"]).wait_for("a shortest path");
    terminal.keys(&["q"]).wait_for_exit();
}

#[test]
fn the_last_failing_case_can_be_traced() {
    let home = Home::new();
    home.ok(&["start", "864", "--lang", "python"]);
    let terminal = practising(&home, "etude");
    save(
        &home,
        "scratch/shortest-path-to-get-all-keys/python/solution.py",
        ALWAYS_8,
    );
    terminal.wait_for("Wrong answer");
    terminal.keys(&["t"]).wait_for("your failing case");
    terminal.keys(&["Escape"]).wait_for("Wrong answer");
    assert_eq!(
        home.json(&["trace", "864", "--failed"])["args"],
        json!([["@Aa"]])
    );
}

#[test]
fn a_pipe_gets_a_stated_number_of_frames_and_the_answer() {
    let row = |r: usize| Vec::from_iter((0..170).map(|c| ["1", "0"][(r + c) % 2]));
    let checkerboard = json!(Vec::from_iter((0..170).map(row))).to_string();
    let text = Home::new().ok(&["trace", "number-of-islands", &checkerboard]);
    assert_eq!(text.matches("\nLevel ").count(), 100);
    assert!(
        text.contains("Only the first 100 of 14450 frames"),
        "{text}"
    );
    assert!(text.ends_with("Answer      14450\n"), "{text}");
}
