//! The first run, the menu of options, and the keys for goals and known drills.

use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{SCRATCH, new_home, practising, returning, save};
use crate::support::Home;
use crate::terminal::{Terminal, is_available};

fn first_run(home: &Home) -> Terminal<'_> {
    let terminal = Terminal::run(home, "etude");
    terminal.wait_for("[Python]");
    terminal
}

fn records_of(home: &Home, kind: &str) -> Vec<Value> {
    let mut records = home.records();
    records.retain(|record| record["type"] == kind);
    records
}

#[test]
fn enter_accepts_every_default_and_records_no_choice() {
    if !is_available() {
        return;
    }
    let home = Home::new();
    let terminal = first_run(&home);
    assert_snapshot!("level", terminal.keys(&["Enter"; 3]).wait_for("● rusty"));
    assert_snapshot!("list", terminal.keys(&["Enter"]).wait_for("Blind 75"));
    terminal.keys(&["Enter"; 2]).wait_for("g give up");
    terminal.keys(&["q"]).wait_for_exit();
    assert_eq!(home.read("config.toml"), "language = \"python\"\n");
    assert_eq!(home.records(), [] as [Value; 0]);
    let again = practising(&home, "etude").wait_for("g give up");
    assert!(!again.contains("Welcome"));
}

#[test]
fn the_first_run_refuses_a_bad_answer_and_saves_the_good_ones() {
    if !is_available() {
        return;
    }
    let home = Home::new();
    home.write("my lists/quiz.txt", "200\n752\nask Sam\n");
    let terminal = first_run(&home);
    let answer = |keys: &[&str], text| terminal.keys(keys).keys(&["Enter"]).wait_for(text);
    answer(&["Enter", "0"], "`minutes` must be");
    answer(&["BSpace", "45", "Enter", "2020-01-01"], "in the past");
    terminal.keys(&["BSpace"; 7]);
    answer(&["6/4/1", "Enter", "Down"], "Which problems");
    answer(&["Up"], "type the path");
    answer(&["my"], "there is no list \"my\"");
    let screen = answer(&["Tab", "q", "Tab"], "quiz: 2 problems, all judged.");
    assert!(screen.contains("line 3: ask Sam"), "{screen}");
    answer(&["x"], "there is no folder x");
    answer(&["BSpace"], "g give up");
    terminal.keys(&["q"]).wait_for_exit();
    let config = home.json(&["config"]);
    assert_eq!(config["language"], "python");
    assert_eq!(config["minutes"], 45);
    assert_eq!(config["interview_date"], "2026-04-01");
    assert_eq!(config["level"], "strong");
    let list = config["list"].as_str().unwrap();
    assert!(list.ends_with("/my lists/quiz.txt"), "{list}");
}

#[test]
fn the_first_run_on_a_second_machine_offers_what_was_synced() {
    if !is_available() {
        return;
    }
    let (first, second) = (Home::new(), Home::new());
    let folder = first.path("shared");
    for home in [&first, &second] {
        home.ok(&["config", "sync_folder", folder.to_str().unwrap()]);
    }
    let list = first.write("mine.txt", "200\n");
    first.ok(&["plan", "--level", "new", "--list", &list]);
    let terminal = first_run(&second);
    terminal.keys(&["Enter"; 3]).wait_for("● new");
    terminal.keys(&["Enter"; 3]).wait_for("primer");
    assert_eq!(second.json(&["config", "level"]), "new");
    assert_eq!(records_of(&second, "setting").len(), 2);
}

#[test]
fn the_first_run_imports_a_folder_that_is_pasted() {
    if !is_available() {
        return;
    }
    let home = Home::new();
    let code = Home::new().ok(&["solution", "1", "--lang", "python"]);
    home.write("old work/two-sum.py", code);
    let terminal = first_run(&home);
    terminal.keys(&["Enter"; 5]).wait_for("wrote before?");
    let quoted = format!("'{}' ", home.path("old work").display());
    terminal.paste(&quoted).keys(&["Enter"]);
    terminal.wait_for("enter go on");
    terminal.keys(&["Enter"]).wait_for("g give up");
    let records = home.records();
    assert_eq!(records.len(), 1);
    assert_eq!(records[0]["imported"], true);
}

#[test]
fn the_options_are_a_key_away_and_keep_the_open_attempt() {
    if !is_available() {
        return;
    }
    let home = new_home();
    home.ok(&["plan", "--date", "2026-04-01"]);
    let terminal = practising(&home, "etude");
    save(&home, SCRATCH, &returning("n + 1"));
    terminal.wait_for("Wrong answer");
    terminal.keys(&["o", "Down", "Down", "Enter"]);
    terminal.keys(&["BSpace"; 10]).keys(&["Enter"]);
    terminal.keys(&["Down", "Enter", "Up", "Enter"]);
    terminal.keys(&["Down", "Enter", "Down", "Enter"]);
    terminal.wait_for("Blind 75: 75 problems");
    terminal.keys(&["Down", "Enter", "Twice, 864", "Enter"]);
    assert_snapshot!("menu", terminal.wait_for("twice, shortest"));
    terminal.keys(&["Up", "Enter", "Up", "Up"]);
    terminal.wait_for("● A file of your own");
    // The choice stays in sight in the smallest window.
    let small = terminal.resize(30, 10).wait_for("…");
    assert!(small.contains("● A file of your own"), "{small}");
    terminal.resize(80, 24).wait_for("type its path");
    terminal.keys(&["Escape"]).wait_for("move");
    terminal.keys(&["Escape"]).wait_for("scratch/double/");
    assert_eq!(home.read(SCRATCH), returning("n + 1"));
    let config = home.json(&["config"]);
    assert_eq!(
        json!([config["interview_date"], config["level"], config["list"]]),
        json!([null, "new", "blind75"])
    );
}

#[test]
fn a_drill_is_made_a_goal_or_marked_as_known_by_a_key() {
    if !is_available() {
        return;
    }
    let home = new_home();
    let terminal = practising(&home, "etude");
    terminal.keys(&["b", "Down", "g"]).wait_for("★ Twice");
    assert_eq!(home.json(&["config", "goals"]), json!(["twice"]));
    terminal.keys(&["g"]).wait_for("no longer a goal");
    assert_eq!(home.json(&["config", "goals"]), json!([]));
    terminal.keys(&["i"]).wait_for("Marked Twice as known.");
    terminal.keys(&["i"]).wait_for("no longer marked");
    terminal.keys(&["Escape"]).wait_for("scratch/double/");
    terminal.keys(&["i"]).wait_for("Marked Double as known.");
    let claim = |record: &Value| json!([record["drill"], record["known"]]);
    let mut claims = Vec::from_iter(records_of(&home, "known").iter().map(claim));
    claims.sort_by_key(Value::to_string);
    let expected = json!([["double", true], ["twice", false], ["twice", true]]);
    assert_eq!(Value::from(claims), expected);
    assert_ne!(home.json(&["today"])["open"], "double");
}
