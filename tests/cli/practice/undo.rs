//! Undo and redo, with several machines and with wrong clocks.

use serde_json::json;

use super::Learner;

const DAY: i64 = 24 * 60;

fn two_machines() -> (Learner, Learner) {
    let (laptop, desktop) = (Learner::new(), Learner::new());
    for learner in [&laptop, &desktop] {
        learner.ok(&[
            "config",
            "sync_folder",
            laptop.path("shared").to_str().unwrap(),
        ]);
    }
    (laptop, desktop)
}

fn give_up(learner: &Learner) -> serde_json::Value {
    learner.start();
    learner.json(&["giveup"])
}

#[test]
fn undo_takes_only_this_machines_attempts_and_redo_reverses_it() {
    let (laptop, desktop) = two_machines();
    laptop.refuses(&["redo"], &["no undo"]);
    laptop.pass(&laptop.start());
    laptop.at(1).pass(&laptop.open(&["start", "twice"]));
    give_up(desktop.at(2));
    let before = laptop.at(3).json(&["list"]);

    assert_eq!(laptop.json(&["rate", "easy"])["drill"], "twice");
    assert!(
        laptop
            .ok(&["undo"])
            .contains("Took back twice of 2 Mar, 09:01")
    );
    assert_eq!(laptop.json(&["undo"])["drill"], "double");
    laptop.refuses(&["undo"], &["this machine"]);
    assert_eq!(desktop.listed("double")["attempts"], 1);
    desktop.refuses(&["redo"], &["no undo"]);

    assert_eq!(laptop.json(&["redo"])["drill"], "double");
    assert_eq!(laptop.json(&["redo"])["drill"], "twice");
    laptop.refuses(&["redo"], &["no undo"]);
    assert_eq!(desktop.at(3).json(&["list"]), before);
    assert_eq!(laptop.json(&["undo"])["drill"], "twice");
    assert_eq!(desktop.listed("twice")["attempts"], 0);
}

#[test]
fn an_attempt_dated_ahead_does_not_outrank_a_later_failure() {
    let (laptop, desktop) = two_machines();
    let imported = Learner::new();
    imported.import(
        json!({"id": "a", "drill": "double", "finished_at": "2026-04-01T09:00:00+01:00",
               "outcome": "passed", "rating": "easy"})
        .to_string(),
    );
    let alone = Learner::new();
    for fast in [&laptop, &alone] {
        fast.at(30 * DAY).pass(&fast.start());
    }
    for learner in [&alone, &desktop, &imported] {
        assert_eq!(give_up(learner.at(0))["due"], "2026-03-03");
        assert_eq!(
            learner.at(DAY).json(&["today"])["drills"][0]["drill"],
            "double"
        );
        // It stays so once the wrong date has passed.
        let listed = learner.at(31 * DAY).listed("double");
        assert_eq!(
            [&listed["due"], &listed["result"]],
            ["2026-03-03", "failed"]
        );
        assert_eq!(learner.json(&["log"])[0]["outcome"], "gave_up");
        let undone = learner.json(&["undo"]);
        assert_eq!(undone["attempt"], learner.records()[0]["id"]);
        assert_eq!(learner.records()[0]["outcome"], "gave_up");
        learner.ok(&["redo"]);
    }
    assert_eq!(laptop.json(&["stats", "double"])["due"], "2026-03-03");
}

#[test]
fn a_drill_passed_under_a_fast_clock_is_not_put_off_by_it() {
    let learner = Learner::new();
    learner.at(30 * DAY).pass(&learner.start());
    assert_eq!(learner.at(0).json(&["undo"])["drill"], "double");
    learner.ok(&["redo"]);
    learner.pass(&learner.open(&["start", "twice"]));
    assert_eq!(learner.listed("double")["due"], "2026-03-10");
}

#[test]
fn a_clock_that_is_years_slow_leaves_other_drills_alone() {
    let learner = Learner::new();
    let passes = (1..=9).map(|day| {
        let at = format!("2026-02-0{day}T09:00:00Z");
        json!({"id": at, "drill": "twice", "finished_at": at, "outcome": "passed"}).to_string()
    });
    learner.import(Vec::from_iter(passes).join("\n"));
    let before = learner.listed("twice");
    give_up(learner.at(-9000 * DAY));
    assert_eq!(learner.at(0).listed("twice"), before);
}
