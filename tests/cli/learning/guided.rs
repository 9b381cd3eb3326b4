use serde_json::{Value, json};

use super::{KEYS, beginner, extras, on_day, pass};
use crate::support::Home;
use crate::terminal::Terminal;
use crate::toolchain::{installed, judge_file};

const STEP: &str = "Give the start distance 0";

fn file(home: &Home, opened: &Value) -> String {
    home.read(opened["path"].as_str().unwrap())
}

fn listed(home: &Home, drill: &str) -> Value {
    let all = home.json(&["list"]);
    let mut drills = all.as_array().unwrap().iter();
    drills.find(|it| it["id"] == drill).unwrap().clone()
}

#[test]
fn a_beginner_writes_each_block_with_steps_and_then_without_until_the_goal() {
    let (home, mut met) = (beginner(), Vec::<(Value, bool, u32)>::new());
    for day in 0..20 {
        on_day(&home, day, 0);
        loop {
            let opened = home.json(&["next"]);
            if opened["drill"].is_null() {
                break;
            }
            let earlier = met.iter().filter(|it| it.0 == opened["drill"]).count();
            let is_guided = opened["guided"] == true;
            if opened["drill"] == "grid-bfs" {
                assert_eq!(is_guided, earlier == 0);
                assert_eq!(file(&home, &opened).contains(STEP), is_guided);
            }
            on_day(
                &home,
                day,
                6 * met.iter().filter(|it| it.2 == day).count() as u32 + 6,
            );
            pass(&home, &opened);
            if opened["drill"] == KEYS {
                let days = |guided| met.iter().find(|it| it.0 == "grid-bfs" && it.1 == guided);
                assert_eq!(days(false).unwrap().2, days(true).unwrap().2 + 1);
                return assert!(!is_guided);
            }
            met.push((opened["drill"].clone(), is_guided, day));
        }
    }
    panic!("the goal never came: {met:?}");
}

#[test]
fn guided_work_is_neither_failure_nor_recall() {
    let home = Home::new();
    let opened = home.json(&["start", "grid-bfs", "--guided", "--lang", "py"]);
    let model = Home::new().ok(&["solution", "grid-bfs", "--lang", "py"]);
    for wrong in 1..=4 {
        let code = model.replace(
            "return -1",
            &format!("return -1 if rows < 3 else -1 - {wrong}"),
        );
        home.write(opened["path"].as_str().unwrap(), code);
        assert_eq!(home.json_exiting(1, &["check"])["failed_checks"], 0);
        home.ok(&["hint"]);
    }
    assert_eq!(pass(&home, &opened)["due"], "2026-03-03");
    let drill = listed(&home, "grid-bfs");
    assert_eq!(
        (&drill["result"], &drill["recall"]),
        (&json!("learned"), &json!(0.0))
    );
    home.refuses(&["rate", "easy"], &["guided work has no rating"]);

    home.ok(&["start", "two-sum", "--guided", "--lang", "py"]);
    let shown = home.ok(&["giveup"]) + &home.ok(&["log"]);
    assert!(
        !shown.contains("gave up") && shown.contains("guided, unfinished"),
        "{shown}"
    );
    assert_eq!(home.json(&["stats"])["tiers"][0]["first_sight_attempts"], 0);
    on_day(&home, 5, 0);
    home.ok(&["config", "minutes", "120"]);
    let plan = home.json(&["today"]);
    let guided = |id| {
        plan["drills"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["drill"] == id)
            .unwrap()["guided"]
            .clone()
    };
    assert_eq!([guided("two-sum"), guided("grid-bfs")], [true, false]);
}

#[test]
fn a_drill_that_is_failed_twice_steps_back_until_it_is_passed() {
    let home = Home::new();
    home.ok(&["config", "language", "python"]);
    home.ok(&["plan", "--goal", "grid-neighbours"]);
    for (day, is_guided) in [false, false, true, false].into_iter().enumerate() {
        on_day(&home, day as u32, 0);
        let opened = home.json(&["next"]);
        assert_eq!(
            (&opened["drill"], &opened["guided"]),
            (&json!("grid-neighbours"), &json!(is_guided))
        );
        if is_guided {
            pass(&home, &opened)
        } else {
            home.json(&["giveup"])
        };
    }
}

#[test]
fn steps_come_and_go_only_while_the_file_is_the_stub() {
    let home = Home::new();
    let opened = home.json(&["start", "grid-bfs", "--lang", "py"]);
    let stub = file(&home, &opened);
    home.ok(&["start", "grid-bfs", "--guided"]);
    assert!(file(&home, &opened).contains(STEP));
    home.ok(&["start", "grid-bfs", "--unguided"]);
    assert_eq!(file(&home, &opened), stub);

    home.write(opened["path"].as_str().unwrap(), "mine = 1\n");
    assert!(home.ok(&["start", "grid-bfs", "--guided"]).contains(STEP));
    assert_eq!(file(&home, &opened), "mine = 1\n");
    home.refuses(&["start", "grid-bfs", "--unguided"], &["stays guided"]);
}

#[test]
fn a_guided_stub_compiles_in_every_language() {
    for extension in ["py", "rs", "cpp", "java", "js", "ts", "go", "c"] {
        for drill in ["union-find", "grid-bfs"]
            .into_iter()
            .filter(|_| installed(extension))
        {
            let home = Home::new();
            let opened = home.json(&["start", drill, "--guided", "--lang", extension]);
            let report = judge_file(&home, drill, opened["path"].as_str().unwrap(), 1);
            assert_ne!(report["verdict"], "compile_error", "{report}");
        }
    }
}

#[test]
fn par_follows_the_learners_pace() {
    let rating = |home: &Home, drill, day, minutes| {
        on_day(home, day, 0);
        let opened = home.json(&["start", drill, "--lang", "py"]);
        on_day(home, day, minutes);
        pass(home, &opened)["rating"].clone()
    };
    let home = Home::new();
    assert_eq!(listed(&home, "xor-cancel")["par_minutes"], 2);
    assert_eq!(rating(&home, "xor-cancel", 0, 4), "good");
    assert_eq!(rating(&Home::new(), "grid-bfs", 0, 12), "hard");
    assert_eq!(rating(&beginner(), "grid-bfs", 0, 12), "good");

    let steady = Home::new();
    let ratings = [0, 1, 2].map(|day| rating(&steady, "grid-bfs", day, 12));
    assert_eq!(ratings, ["hard", "good", "good"]);
}

#[test]
fn primers_are_offered_to_a_beginner_once() {
    assert_eq!(extras(&Home::new(), "primer"), [Value::Null; 0]);
    let home = beginner();
    let offered = extras(&home, "primer");
    assert_eq!(offered[0]["name"], "big-o");
    assert_eq!(
        offered[0]["before"],
        home.json(&["today"])["drills"][0]["drill"]
    );
    home.ok(&["learn", "big-o"]);
    home.ok(&["learn", "Big O"]);
    assert_eq!(extras(&home, "primer"), offered[1..]);
    assert_eq!(
        home.records()
            .iter()
            .filter(|it| it["type"] == "read")
            .count(),
        1
    );
}

#[test]
fn the_screen_leads_from_the_primer_through_the_lesson_to_the_steps() {
    if !crate::terminal::is_available() {
        return;
    }
    let home = beginner();
    home.ok(&["config", "goals", "grid-neighbours"]);
    let terminal = Terminal::run(&home, "etude");
    terminal.wait_for("primer");
    assert!(!terminal.keys(&["s"]).wait_for("The idea").contains("def "));
    terminal.keys(&["End"]).wait_for("enter write it");
    terminal.keys(&["Enter"]).wait_for("The file has the steps");
    let path = "scratch/grid-neighbours/python/solution.py";
    let model = Home::new().ok(&["solution", "grid-neighbours", "--lang", "py"]);
    home.write(path, model);
    terminal.wait_for("You wrote it from its steps");
    assert_eq!(
        extras(&home, "primer")
            .iter()
            .find(|it| it["name"] == "big-o"),
        None
    );
}
