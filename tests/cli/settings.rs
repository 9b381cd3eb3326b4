//! The level, the list, goals and the date: setting them, and how they travel between machines.

use std::fs::{self, File};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use chrono::DateTime;
use serde_json::{Value, json};

use crate::durability::bind_by_permissions;
use crate::support::{Home, Run};

const ALL_KEYS: &str = "shortest-path-to-get-all-keys";
/// One problem with a drill, one without, and a line that names none.
const LIST: &str = "200\nhttps://leetcode.com/problems/paint-the-moon/\nask Sam about this\n";

fn two_machines() -> (Home, Home) {
    let (a, b) = (Home::new(), Home::new());
    let folder = a.path("shared");
    for home in [&a, &b] {
        home.ok(&["config", "sync_folder", folder.to_str().unwrap()]);
    }
    (a, b)
}

fn settings(home: &Home) -> Vec<Value> {
    let mut records = home.records();
    records.retain(|record| record["type"] == "setting");
    records
}

fn replace_in_config(home: &Home, old: &str, new: &str) {
    let text = home.read("config.toml");
    assert!(text.contains(old), "{text}");
    home.write("config.toml", text.replace(old, new));
}

fn set_modified(path: &Path, time: &str) {
    let time = DateTime::parse_from_rfc3339(time).unwrap();
    File::open(path).unwrap().set_modified(time.into()).unwrap();
}

/// Whether the list in force has this problem, which has no drill.
fn lists(home: &Home, slug: &str) -> bool {
    home.run(&["known", "--undo", slug]).code == 0
}

#[test]
fn plan_sets_the_level_the_list_and_goals_and_clears_them() {
    let home = Home::new();
    home.write("mine.txt", LIST);
    let goals = ["--goal", "864", "Open the Lock", "paint the moon", ALL_KEYS];
    let set = ["plan", "--level", "Strong", "--list", "mine.txt"];
    assert_eq!(
        home.json(&[&set[..], &goals].concat())["list"],
        json!({"title": "mine", "problems": 2, "judged": 1,
               "unmatched": [{"line": 3, "text": "ask Sam about this"}]})
    );
    let config = home.json(&["config"]);
    assert_eq!(config["level"], "strong");
    assert!(config["list"].as_str().unwrap().ends_with("/mine.txt"));
    let ids = json!([ALL_KEYS, "open-the-lock", "paint-the-moon"]);
    assert_eq!(config["goals"], ids);
    let text = home.ok(&["plan", "--list", "mine.txt"]);
    let report = "mine: 2 problems, 1 judged and 1 for you to rate.\n\
                  No problem matches 1 line:\n  line 3: ask Sam about this\n";
    assert!(text.starts_with(report), "{text}");

    home.ok(&["plan", "--no-list", "--no-goals"]);
    let config = home.json(&["config"]);
    assert_eq!(json!([config["list"], config["goals"]]), json!([null, []]));
    assert_eq!(home.json(&["config", "list", "BLIND75"]), "blind75");
    for typed in ["864,open the lock", "864 open-the-lock"] {
        let goals = home.json(&["config", "goals", typed]);
        assert_eq!(goals, json!([ALL_KEYS, "open-the-lock"]));
    }
}

#[test]
fn a_command_that_fails_changes_nothing() {
    let home = Home::new();
    home.ok(&["plan", "--level", "new", "--minutes", "20"]);
    home.write("empty.txt", "nothing here\n");
    let before = (home.read("config.toml"), home.records());
    for (args, cause) in [
        (["--level", "expert"], "new, rusty, strong"),
        (["--list", "blind76"], "blind75"),
        (["--list", "empty.txt"], "names no problem"),
        (["--goal", "paint-the-moon"], "no drill is called"),
    ] {
        let good = ["plan", "--minutes", "45", "--date", "2026-05-01"];
        home.refuses(&[&good[..], &args].concat(), &[cause]);
    }
    home.refuses(&["config", "list", "gone.csv"], &["there is no list"]);
    home.refuses(&["config", "goals", "864,99999"], &["99999"]);
    home.refuses(&["known", "200", "99999"], &["99999"]);
    home.refuses(&["known", "200", "--topic", "geology"], &["no topic"]);
    home.refuses(&["known"], &["--topic"]);
    assert_eq!((home.read("config.toml"), home.records()), before);
}

#[test]
fn known_takes_drills_a_topic_or_a_list_once_and_can_be_taken_back() {
    let home = Home::new();
    let list = home.write("mine.txt", LIST);
    for changed in [2, 0] {
        assert_eq!(
            home.json(&["known", "--list", &list, "200"]),
            json!({"drills": ["number-of-islands", "paint-the-moon"], "known": true,
                   "changed": changed})
        );
        assert_eq!(home.records().len(), 2);
    }
    let topic = home.json(&["list", "--topic", "search"]);
    let known = home.json(&["known", "--topic", "search"]);
    let length = |array: &Value| array.as_array().unwrap().len();
    assert_eq!(length(&known["drills"]), length(&topic));

    home.set_now("2020-01-01T09:00:00+01:00");
    for changed in [1, 0] {
        assert_eq!(home.json(&["known", "--undo", "200"])["changed"], changed);
    }
}

#[test]
fn the_latest_change_of_each_setting_wins_whatever_the_clocks_say() {
    let (a, b) = two_machines();
    b.set_now("2025-03-02T09:00:00+01:00");
    a.ok(&[
        "plan",
        "--level",
        "strong",
        "--goal",
        "864",
        "--minutes",
        "9",
    ]);
    b.ok(&["plan", "--level", "new", "--date", "2026-04-01"]);
    // It applies in the command whose sync brings it.
    let run = a.run(&["plan"]);
    assert!(run.stdout.contains("2026-04-01"), "{run:?}");
    assert!(run.stderr.contains("`level` is now new"), "{run:?}");
    for (home, minutes) in [(&a, 9), (&b, 30)] {
        let config = home.json(&["config"]);
        assert_eq!(config["level"], "new");
        assert_eq!(config["goals"], json!([ALL_KEYS]));
        assert_eq!(config["interview_date"], "2026-04-01");
        assert_eq!(config["minutes"], minutes);
    }
    a.ok(&["config", "interview_date", "--unset"]);
    b.ok(&["sync"]);
    assert!(!b.read("config.toml").contains("interview_date"));
    assert_eq!(settings(&a).len(), 5);
}

#[test]
fn an_edit_by_hand_is_a_change_made_at_the_time_of_the_file() {
    let (a, b) = two_machines();
    a.ok(&["plan", "--level", "strong", "--goal", "864"]);
    b.ok(&["today"]);
    b.set_now("2025-03-02T09:00:00+01:00");
    replace_in_config(&b, "level = \"strong\"", "");
    b.ok(&["today"]);
    a.ok(&["today"]);
    assert_eq!(a.json(&["config", "level"]), "rusty");

    replace_in_config(&b, ALL_KEYS, "open-the-lock");
    set_modified(&b.path("config.toml"), "2026-03-03T09:00:00Z");
    a.set_now("2026-03-04T09:00:00Z");
    a.ok(&["plan", "--goal", "200"]);
    b.set_now("2026-03-05T09:00:00Z");
    b.ok(&["today"]);
    assert_eq!(b.json(&["config", "goals"]), json!(["number-of-islands"]));
}

#[test]
fn a_date_from_before_settings_travelled_is_kept_unless_it_was_changed_since() {
    let (old, new) = (Home::new(), Home::new());
    old.write("config.toml", "interview_date = 2026-04-01 # on site\n");
    new.import(old.ok(&["export"]));
    assert_eq!(new.json(&["config", "interview_date"]), "2026-04-01");
    new.ok(&["plan", "--date", "2026-05-01"]);

    let older = Home::new();
    older.write("config.toml", "interview_date = 2026-03-20 # on site\n");
    set_modified(&older.path("config.toml"), "2026-02-01T09:00:00Z");
    older.import(new.ok(&["export"]));
    let text = older.read("config.toml");
    assert_eq!(text, "interview_date = \"2026-05-01\" # on site\n");
}

#[test]
fn defaults_never_override_the_history() {
    let (a, b) = two_machines();
    a.ok(&["plan", "--level", "strong", "--list", "bfs"]);
    b.set_now("2026-06-01T09:00:00+01:00");
    b.ok(&["today"]);
    let copy = Home::new();
    copy.write("config.toml", "language = 'python'\n");
    fs::copy(a.path("etude.db"), copy.path("etude.db")).unwrap();
    fs::remove_file(a.path("config.toml")).unwrap();
    a.ok(&["config", "minutes", "40"]);
    for home in [&a, &b, &copy] {
        let config = home.json(&["config"]);
        assert_eq!([&config["level"], &config["list"]], ["strong", "bfs"]);
        assert_eq!(settings(home).len(), 2);
    }
}

#[test]
fn a_list_travels_as_its_contents_and_follows_its_file() {
    let (a, b) = two_machines();
    let file = a.write("private/mine.txt", LIST);
    a.ok(&["plan", "--list", &file]);
    assert!(lists(&b, "paint-the-moon"));
    assert_eq!(b.json(&["config", "list"]), "mine.txt");
    assert!(!b.ok(&["export"]).contains("private"));

    a.write("private/mine.txt", LIST.replace("moon", "sun"));
    let run = a.run(&["today"]);
    assert!(run.stderr.contains("line 3: ask Sam"), "{run:?}");
    assert!(lists(&b, "paint-the-sun") && !lists(&b, "paint-the-moon"));

    a.write("private/mine.txt", "");
    assert!(a.run(&["today"]).stderr.contains("names no problem"));
    assert!(lists(&a, "paint-the-sun"));
    fs::remove_file(&file).unwrap();
    assert_eq!(a.run(&["today"]).stderr, "");
    assert!(lists(&a, "paint-the-sun"));
    assert_eq!(settings(&a).len(), 2);
}

#[test]
fn a_list_named_by_hand_is_found_beside_the_settings() {
    let home = Home::new();
    home.write("config.toml", "list = 'lists/mine.txt'\ngoals = [864]\n");
    assert!(home.run(&["today"]).stderr.contains("there is no list"));
    home.write("lists/mine.txt", LIST);
    assert!(lists(&home, "paint-the-moon"));
    assert_eq!(settings(&home).len(), 2);
}

#[test]
fn a_record_that_cannot_be_used_is_kept_and_ignored() {
    let home = Home::new();
    let file = home.write("mine.txt", LIST);
    let values = [
        ("level", json!("wizard")),
        ("list", json!(file)),
        ("editor", json!("ed")),
        ("interview_date", json!({"day": 3})),
    ];
    for (name, value) in values {
        let record = json!({"id": name, "type": "setting", "at": "2026-03-01T09:00:00Z",
                            "name": name, "value": value});
        home.import(record.to_string());
    }
    assert_eq!(home.run(&["today"]).stderr, "");
    assert_eq!(home.json(&["config"]), Home::new().json(&["config"]));
    assert_eq!(settings(&home).len(), 4);
}

#[test]
fn a_read_only_home_applies_what_it_cannot_record() {
    let home = Home::new();
    home.ok(&["plan", "--date", "2026-04-01"]);
    replace_in_config(&home, "04-01", "04-02");
    let set_mode = |mode| fs::set_permissions(home.path(""), fs::Permissions::from_mode(mode));
    set_mode(0o555).unwrap();
    let runs = ["plan", "export", "config"].map(|name| {
        let mut command = home.command(&[name]);
        bind_by_permissions(&mut command);
        Run::of(&mut command)
    });
    set_mode(0o755).unwrap();
    for run in &runs {
        assert_eq!((run.code, &*run.stderr), (0, ""), "{run:?}");
    }
    assert!(runs[0].stdout.contains("2026-04-02"), "{runs:?}");
    assert_eq!(runs[1].stdout.lines().count(), 1);
}
