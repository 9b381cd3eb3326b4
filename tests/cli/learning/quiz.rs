use serde_json::{Value, json};

use super::{extras, on_day, pass};
use crate::support::Home;
use crate::terminal::Terminal;

/// Two Sum is the one problem that has been met, ten days ago.
fn having_met_two_sum() -> Home {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    home.ok(&["known", "two-sum"]);
    on_day(&home, 10, 0);
    home
}

#[test]
fn a_problem_is_asked_for_its_technique_and_then_its_time() {
    let home = having_met_two_sum();
    home.refuses(&["quiz", "--answer", "1"], &["no question is open"]);
    assert_eq!(
        extras(&home, "quiz"),
        [json!({"kind": "quiz", "problems": 1})]
    );
    home.ok(&["plan", "--minutes", "480"]);
    let asked = home.json(&["quiz"]);
    assert_eq!(asked, home.json(&["quiz"]));
    assert!(
        !(asked.to_string() + &home.ok(&["quiz"]))
            .to_lowercase()
            .replace('-', " ")
            .contains("two sum")
    );
    home.refuses(&["quiz", "--answer", "guess"], &["complement-lookup"]);

    let answer = home.json(&["quiz", "--answer", "opposite-pointers"]);
    assert_eq!(
        (&answer["right"], &answer["drill"]),
        (&json!(true), &json!("two-sum"))
    );
    assert!(
        answer["accepted"]
            .as_array()
            .unwrap()
            .contains(&json!("complement-lookup"))
    );
    assert_eq!(answer["next"], home.json(&["quiz"]));
    assert_eq!(home.json(&["quiz", "--answer", "O(n)"])["right"], true);
    assert_eq!(home.json(&["today"])["extras"], json!([]));
    assert_ne!(home.json(&["quiz"])["statement"], asked["statement"]);
}

#[test]
fn a_miss_brings_the_lesson_until_it_is_read() {
    let home = having_met_two_sum();
    home.ok(&["plan", "--minutes", "480"]);
    home.ok(&["quiz"]);
    assert_eq!(
        home.json(&["quiz", "--answer", "union-find"])["right"],
        false
    );
    assert_eq!(extras(&home, "lesson")[0]["name"], "complement-lookup");
    let copy = Home::new();
    on_day(&copy, 10, 1);
    copy.import(home.ok(&["export"]));
    assert_eq!(extras(&copy, "lesson"), extras(&home, "lesson"));
    home.ok(&["learn", "complement-lookup", "--no-code"]);
    assert_eq!(extras(&home, "lesson"), [Value::Null; 0]);
}

#[test]
fn a_problem_that_a_quiz_has_shown_is_no_longer_unseen() {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    let (topic, mut shown) = (["--topic", "topological sort"], Vec::new());
    let drills = home.json(&[&["list"], &topic[..]].concat());
    for _ in drills
        .as_array()
        .unwrap()
        .iter()
        .filter(|it| it["kind"] == "problem")
    {
        home.ok(&[&["quiz"], &topic[..]].concat());
        home.ok(&["quiz", "--answer", "1"]);
        shown.push(home.json(&["quiz", "--answer", "1"])["drill"].clone());
    }
    home.refuses(
        &[&["interview"], &topic[..]].concat(),
        &["no problem that fits is unseen"],
    );
    pass(&home, &home.json(&["start", shown[0].as_str().unwrap()]));
    let tiers = home.json(&["stats"])["tiers"].clone();
    assert!(
        tiers
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["first_sight_attempts"] == 0)
    );
}

#[test]
fn the_quiz_keeps_off_the_problems_that_the_plan_will_reach() {
    let home = Home::new();
    home.ok(&[
        "plan",
        "--list",
        "blind75",
        "--minutes",
        "120",
        "--level",
        "strong",
    ]);
    let listed = home.json(&["list", "--list", "blind75"]);
    assert_eq!(extras(&home, "quiz")[0]["problems"], 3);
    for _ in 0..3 {
        home.ok(&["quiz"]);
        home.ok(&["quiz", "--answer", "1"]);
        let drill = &home.json(&["quiz", "--answer", "1"])["drill"];
        assert!(
            listed
                .as_array()
                .unwrap()
                .iter()
                .all(|it| it["id"] != *drill)
        );
    }
    assert_eq!(extras(&home, "quiz"), [Value::Null; 0]);
}

#[test]
fn a_round_on_a_terminal_gives_reasons_and_the_lesson_of_a_miss() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = having_met_two_sum();
    home.ok(&["plan", "--minutes", "480"]);
    let terminal = Terminal::run(&home, "etude quiz");
    let number_of = |screen: String, title| {
        let line = screen.lines().find(|line| line.ends_with(title)).unwrap();
        line.split_whitespace().next().unwrap().to_owned()
    };
    let wrong = number_of(terminal.wait_for("Which technique"), "Union-find");
    terminal.keys(&[&wrong]).wait_for("✓  Hash map lookup");
    terminal.keys(&["l"]).wait_for("The idea");
    terminal.keys(&["Escape"]).wait_for("Not this time");
    let right = number_of(terminal.keys(&["Enter"]).wait_for("How much time"), " O(n)");
    terminal.keys(&[&right]).wait_for("That was Two Sum.");
    assert!(
        terminal
            .keys(&["q"])
            .wait_for_exit()
            .contains("1 of 2 answers right.")
    );
}
