use std::fs;
use std::path::PathBuf;

use serde_json::{Value, json};

use crate::support::Home;
use crate::terminal::Terminal;
use crate::toolchain::children;

const RUN: &str = "etude interview --topic own --lang python";
const MISTAKE: &str = r#"
[[mistakes]]
id = "flat-counts"
says = "Equal values do not rise."
block = "running-best"
args = '[2, 2]'
variants = [[["value > before", "value >= before"]]]
"#;

/// Its only own problems are these, all alike.
fn home_with(problems: &[&str]) -> Home {
    let home = Home::new();
    for id in problems {
        home.ok(&["new", id]);
        let manifest = format!("drills/{id}/drill.toml");
        home.write(&manifest, home.read(&manifest) + MISTAKE);
    }
    home
}

fn only_scratch_file(home: &Home) -> PathBuf {
    children(&home.path("scratch"))[0].join("python/solution.py")
}

fn history(home: &Home) -> Vec<Value> {
    home.ok(&["export"])
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn saves_run_the_examples_and_only_the_debrief_names_things() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = home_with(&["secret-one", "secret-two"]);
    let right = home.read("drills/secret-one/solution.py");
    let terminal = Terminal::run(&home, RUN);
    let opening = terminal.wait_for("problem 1 of 2");
    let file = only_scratch_file(&home);
    let shown = format!("{opening}{file:?}{}", fs::read_to_string(&file).unwrap());
    assert!(
        !shown.to_lowercase().contains("secret") && shown.contains("45:00 left"),
        "{shown}"
    );

    fs::write(&file, right.replace("value > before", "value >= before")).unwrap();
    terminal.wait_for("The examples pass");
    let failed = terminal.keys(&["s", "y"]).wait_for("1 failed submission");
    assert!(
        failed.contains("Wrong answer") && !failed.contains("Equal values"),
        "{failed}"
    );
    fs::write(&file, &right).unwrap();
    terminal.wait_for("The examples pass");
    assert_eq!(history(&home), [] as [Value; 0]);
    terminal.keys(&["s", "y"]).wait_for("problem 2 of 2");

    let debrief = terminal.keys(&["q", "y"]).wait_for_exit();
    for words in [
        "Solved 1 of 2",
        "Secret One",
        "Secret Two",
        "1 failed submission",
        "Equal values",
        "running-best",
    ] {
        assert!(debrief.contains(words), "{debrief}");
    }
    let facts = |attempt: &Value| json!([attempt["outcome"], attempt["interview"]]);
    let recorded: Vec<Value> = history(&home).iter().map(facts).collect();
    assert_eq!(
        recorded,
        [json!(["passed", true]), json!(["gave_up", true])]
    );
}

#[test]
fn an_interrupted_interview_goes_on_with_its_code_and_its_time() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = home_with(&["secret"]);
    let opened = home.json(&["interview", "--topic", "own", "--lang", "python"]);
    let file = opened["path"].as_str().unwrap();
    fs::write(file, "def longestRise(nums): return 0").unwrap();
    home.refuses(&["hint"], &["no help"]);
    home.refuses(&["skip"], &["etude giveup"]);
    assert!(!home.ok(&["today"]).contains("resumes secret"));
    home.set_now("2026-03-02T09:10:00+01:00");
    let terminal = Terminal::run(&home, RUN);
    terminal.wait_for("35:00 left");
    assert!(
        terminal
            .keys(&["C-c"])
            .wait_for_exit()
            .contains("code is kept")
    );

    let terminal = Terminal::run(&home, &format!("{RUN} --minutes 10"));
    terminal.wait_for("Time is up");
    assert!(
        terminal
            .keys(&["s", "y"])
            .wait_for_exit()
            .contains("unsolved after 10:00")
    );
    assert_eq!(history(&home)[0]["code"], "def longestRise(nums): return 0");
    home.refuses(
        &["interview", "--topic", "own", "--lang", "python"],
        &["unseen", "--topic"],
    );
}

#[test]
fn bare_etude_resumes_an_interview_with_its_minutes_and_its_earlier_problems() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = home_with(&["secret-one", "secret-two", "secret-three"]);
    let first = Terminal::run(&home, &format!("{RUN} --minutes 20"));
    first.wait_for("problem 1 of 3");
    first.keys(&["s", "y"]).wait_for("1 failed submission");
    first.keys(&["g", "y"]).wait_for("problem 2 of 3");
    assert!(!first.keys(&["C-c"]).wait_for_exit().contains("Secret"));

    let second = Terminal::run(&home, "etude");
    let resumed = second.wait_for("problem 2 of 3");
    assert!(
        resumed.contains("20:00 left") && !resumed.contains("Secret"),
        "{resumed}"
    );
    let debrief = second.keys(&["q", "y"]).wait_for_exit();
    for words in [
        "0 of 3",
        "of 20 minutes",
        "1 failed submission",
        "0 failed submissions",
    ] {
        assert!(debrief.contains(words), "{debrief}");
    }
}
