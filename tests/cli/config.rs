use std::fs::{self, File};

use serde_json::json;

use crate::support::{Home, Run};

#[test]
fn settings_start_at_their_defaults_and_can_be_set_and_unset() {
    let home = Home::new();
    assert_eq!(home.json(&["config"])["minutes"], 30);
    for (key, typed, value) in [
        ("language", "RS", json!("rust")),
        ("minutes", "45", json!(45)),
        ("interview_date", "2027-02-01", json!("2027-02-01")),
        ("retention", ".85", json!(0.85)),
        ("focus", "search, ", json!(["search"])),
        (
            "editor",
            "code --wait \"a b\"",
            json!("code --wait \"a b\""),
        ),
        ("sync_folder", "/some/where", json!("/some/where")),
        ("commands.cpp", "clang++ -O1", json!("clang++ -O1")),
    ] {
        let default = home.json(&["config", key]);
        home.ok(&["config", key, typed]);
        assert_eq!(home.json(&["config", key]), value);
        assert_eq!(home.json(&["config", key, "--unset"]), default);
    }
}

#[test]
fn a_bad_value_or_key_is_refused_and_nothing_is_written() {
    let home = Home::new();
    for (key, typed, says) in [
        ("language", "cobol", "python, rust"),
        ("minutes", "-5", "1 to 1440"),
        ("minutes", "2.5", "whole number"),
        ("retention", "nan", "0.7 to 0.99"),
        ("retention", "1", "0.7 to 0.99"),
        ("interview_date", "2027-02-30", "YYYY-MM-DD"),
        ("editor", "vim 'oops", "quotes"),
        ("focus", "serach", "no topic"),
        ("minuets", "5", "nearest is `minutes`"),
        ("commands.pyhton", "pypy3", "nearest is `commands.python`"),
    ] {
        home.refuses(&["config", key, typed], &[says]);
    }
    assert!(!home.path("config.toml").exists());
}

#[test]
fn a_broken_file_is_named_with_its_line_and_can_be_mended() {
    let home = Home::new();
    for (line, cure) in [
        ("minutes = 0", ["minutes", "20"]),
        ("minutes = \"lots\"", ["minutes", "20"]),
        ("language = python", ["language", "python"]),
        ("langauge = \"go\"", ["langauge", "--unset"]),
        ("commands.go = 3", ["commands.go", "go"]),
        ("commands = 3", ["commands.go", "go"]),
    ] {
        home.write("config.toml", format!("# mine\nretention = 0.8\n{line}\n"));
        home.refuses(&["config", "--json"], &["config.toml, line 3"]);
        home.ok(&["config", cure[0], cure[1]]);
        assert_eq!(home.json(&["config", "retention"]), 0.8);
    }
}

#[test]
fn a_change_keeps_comments_and_links() {
    let home = Home::new();
    let text = "\u{feff}# mine\r\nminutes = 20 # weekdays\r\ninterview_date = 2027-02-01\r\n";
    let real = home.write("dotfiles/etude.toml", text);
    std::os::unix::fs::symlink(&real, home.path("config.toml")).unwrap();
    home.ok(&["config", "minutes", "25"]);
    assert_eq!(
        fs::read_to_string(real).unwrap(),
        "# mine\nminutes = 25 # weekdays\ninterview_date = 2027-02-01\n"
    );
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_not() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Run::of(home.command(&["config"]).stdout(writer));
    assert_eq!((run.code, &*run.stderr), (0, ""));
    if let Ok(full) = File::options().write(true).open("/dev/full") {
        Run::of(home.command(&["config"]).stdout(full)).assert_refused(&["standard output"]);
    }
}
