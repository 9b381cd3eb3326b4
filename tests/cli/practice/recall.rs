//! A rating or a figure claims only the recall that was shown.

use serde_json::{Value, json};

use super::{KEYS, Learner, returning};
use crate::support::Home;

const DAY: i64 = 24 * 60;

fn stats_of_own(learner: &Learner) -> (Value, Value) {
    let stats = learner.json(&["stats"]);
    let mut topics = stats["topics"].as_array().unwrap().iter();
    let own = topics.find(|topic| topic["topic"] == "own").unwrap();
    (own.clone(), stats["weeks"][0].clone())
}

#[test]
fn code_seen_that_day_is_at_best_hard_and_back_soon() {
    let ways: [&[&str]; 5] = [
        &["learn", "double"],
        &["solution", "double"],
        &["solution", "double", "--json"],
        &["log", "double", "--show"],
        &["log", "--diff"],
    ];
    for args in ways {
        for is_during in [false, true] {
            let learner = Learner::new();
            learner.pass(&learner.start());
            learner.at(9 * DAY).pass(&learner.start());
            let stability = learner.listed("double")["stability"].clone();
            learner.at(60 * DAY);
            if is_during {
                learner.start();
            }
            learner.ok(args);
            let passed = learner.pass(&learner.start());
            if is_during && args[0] != "log" {
                assert_eq!(passed["rating"], "again", "{args:?}");
                continue;
            }
            assert_eq!([&passed["rating"], &passed["due"]], ["hard", "2026-05-02"]);
            // A release that does not know why must rate it alike.
            assert_eq!(learner.last_record()["rating"], "hard");
            let listed = learner.listed("double");
            assert_eq!(
                (&listed["stability"], &listed["recall"]),
                (&stability, &json!(0.0))
            );
            assert_eq!(
                learner.at(61 * DAY).pass(&learner.start())["rating"],
                "easy"
            );
        }
    }
}

#[test]
fn code_seen_on_another_day_or_of_another_drill_costs_nothing() {
    let learner = Learner::new();
    learner.ok(&["solution", "twice"]);
    assert_eq!(learner.pass(&learner.start())["rating"], "easy");
    let file = learner.at(DAY).open(&["start", "twice"]);
    assert_eq!(learner.pass(&file)["rating"], "easy");
}

#[test]
fn code_seen_late_at_night_counts_for_an_attempt_that_ends_the_next_day() {
    let learner = Learner::new();
    learner.at(19 * 60 - 2).ok(&["solution", "twice"]);
    let file = learner.open(&["start", "twice"]);
    assert_eq!(learner.at(19 * 60 + 1).pass(&file)["rating"], "hard");
}

#[test]
fn the_solution_shown_on_giving_up_is_code_seen() {
    let learner = Learner::new();
    learner.start();
    learner.ok(&["giveup"]);
    assert_eq!(learner.pass(&learner.start())["rating"], "hard");
    assert_eq!(
        learner.json(&["stats", "double"])["best_seconds"],
        Value::Null
    );
}

#[test]
fn a_new_block_written_after_its_lesson_is_learned_and_no_failure() {
    for lesson_first in [false, true] {
        let learner = Learner::new();
        if !lesson_first {
            learner.start();
        }
        learner.ok(&["learn", "double"]);
        std::fs::write(learner.start(), returning("2 * n")).unwrap();
        let mut shown = learner.ok(&["check"]);
        assert!(
            shown.contains("learned") && shown.contains("tomorrow"),
            "{shown}"
        );
        assert_eq!(learner.listed("twice")["locked_behind"], json!([]));

        assert!(learner.at(DAY).ok(&["today"]).contains("Just learned"));
        for args in [&["today"][..], &["list"], &["stats"], &["log"]] {
            shown += &learner.ok(args);
        }
        let is_failure = |word: &str| word.starts_with("fail") || word == "again";
        let mut words = shown.split(|it: char| !it.is_alphabetic());
        assert!(!words.any(is_failure), "{shown}");
        assert!(learner.ok(&["stats", "double"]).contains("just learned"));
        learner.ok(&["report"]);
        assert!(
            learner
                .read("etude-report.html")
                .contains("double <b>learned</b>")
        );
        let (topic, week) = stats_of_own(&learner);
        assert_eq!([&topic["lapsed"], &topic["learning"]], [0, 1]);
        assert_eq!([&week["attempts"], &week["learning"]], [0, 1]);

        learner.start();
        learner.ok(&["learn"]);
        assert_eq!(learner.pass(&learner.start())["rating"], "again");
    }
}

#[test]
fn the_lesson_offered_after_a_rest_is_no_failure_either() {
    let learner = Learner::new();
    for day in 0..4 {
        learner.at(day * DAY).start();
        learner.ok(&["giveup"]);
    }
    assert!(
        learner
            .at(8 * DAY)
            .ok(&["next"])
            .contains("Read its lesson")
    );
    learner.ok(&["learn"]);
    assert_eq!(learner.pass(&learner.start())["due"], "2026-03-11");
    assert_eq!(learner.listed("double")["result"], "learned");
}

#[test]
fn no_figure_claims_recall_after_giving_up() {
    for passes_first in [false, true] {
        let learner = Learner::new();
        for day in 0..5 {
            learner.at(day * DAY).pass(&learner.start());
        }
        learner.at(5 * DAY);
        if passes_first {
            learner.pass(&learner.start());
        }
        learner.start();
        learner.ok(&["giveup"]);
        for day in [5, 400] {
            learner.at(day * DAY);
            assert_eq!(learner.listed("double")["recall"], 0.0);
            assert_eq!(learner.json(&["stats", "double"])["recall"], 0.0);
            assert_eq!(stats_of_own(&learner).0["recall"], 0.0);
            assert_eq!(
                learner.json(&["stats"])["weakest_blocks"][0]["recall_in_a_week"],
                0.0
            );
            assert!(learner.ok(&["stats", "double"]).contains("not shown"));
            assert!(!learner.ok(&["today"]).contains('%'));
        }
    }
}

#[test]
fn a_mistake_is_recorded_by_giving_up_on_its_code_and_not_by_a_failing_example() {
    for gives_up in [false, true] {
        let learner = Learner(Home::new());
        learner.write("config.toml", "language = 'python'");
        let solution = learner.ok(&["solution", KEYS]);
        let file = learner.open(&["start", KEYS]);
        let no_keys = solution.replace("keys |= 1 << (ord(cell) - ord(\"a\"))", "pass");
        let failed = learner.check(&file, &no_keys, 1);
        assert_eq!(
            (&failed["mistake"], &failed["failed_checks"]),
            (&json!("keys-not-collected"), &json!(0))
        );
        if !gives_up {
            std::fs::write(&file, "# something else\n").unwrap();
        }
        let ending = learner.ok(&["giveup"]);
        assert_eq!(ending.contains("Along the way"), gives_up);
        let wanted = Vec::from_iter(gives_up.then_some("keys-not-collected"));
        assert_eq!(learner.last_record()["mistakes"], json!(wanted));
    }
}

#[test]
fn a_mistake_that_fails_a_hidden_case_is_recorded_and_its_diff_waits_for_the_end() {
    let learner = Learner(Home::new());
    learner.write("config.toml", "language = 'python'");
    let (drill, right) = ("valid-palindrome", "].isalnum()");
    let solution = learner.ok(&["solution", drill]);
    let file = learner.open(&["start", drill]);
    let keeps_underscores = solution.replace(right, "].replace('_', 'a').isalnum()");
    let failed = learner.check(&file, &keeps_underscores, 1);
    assert_eq!(failed["failed_checks"], 1);
    assert_eq!(failed["mistake"], "underscore-kept");
    assert!(!learner.run(&["check"]).stdout.contains(right));

    std::fs::write(&file, &solution).unwrap();
    assert!(learner.ok(&["check"]).contains(right));
    assert_eq!(
        learner.last_record()["mistakes"],
        json!(["underscore-kept"])
    );
}
