use serde_json::json;

use super::{Learner, returning, save};

/// Right up to and including `n`.
fn right_up_to(n: u32) -> String {
    returning(&format!("2 * n if n <= {n} else 0"))
}

#[test]
fn time_against_par_sets_the_rating() {
    for (minutes, seconds, rating) in [
        (5, 300, "easy"),
        (6, 360, "good"),
        (15, 900, "good"),
        (16, 960, "hard"),
        (20, 1200, "hard"),
        (21, 0, "good"),
        (-60, 0, "easy"),
    ] {
        let learner = Learner::new();
        let file = learner.start();
        assert_eq!(
            learner.at(minutes).pass(&file)["rating"],
            rating,
            "{minutes} minutes"
        );
        assert_eq!(learner.last_record()["seconds"], seconds);
    }
}

#[test]
fn a_save_is_a_sign_of_the_learner() {
    for (saved, checked, seconds, away) in [
        (18, 36, 2160, false),
        (3, 120, 180, true),
        (118, 120, 120, true),
    ] {
        let learner = Learner::new();
        save(&learner.start(), &returning("2 * n"), saved);
        learner.at(checked).ok(&["check"]);
        let attempt = learner.last_record();
        assert_eq!(
            (&attempt["seconds"], attempt["away"] == true),
            (&json!(seconds), away)
        );
        let best = &learner.json(&["stats", "double"])["best_seconds"];
        assert_eq!(*best, json!((!away).then_some(seconds)));
    }
}

#[test]
fn time_set_aside_does_not_count() {
    let learner = Learner::new();
    let file = learner.start();
    learner.at(2).ok(&["start", "twice"]);
    learner.at(500).start();
    assert_eq!(learner.at(502).pass(&file)["rating"], "easy");
    assert_eq!(learner.last_record()["seconds"], 240);
}

#[test]
fn work_done_while_set_aside_is_at_best_good() {
    let learner = Learner::new();
    let file = learner.start();
    learner.ok(&["start", "twice"]);
    save(&file, &returning("2 * n"), 10);
    learner.at(11).start();
    assert_eq!(learner.json(&["check"])["rating"], "good");
}

#[test]
fn only_a_new_hidden_case_counts_as_a_failed_check() {
    for (failures, rating) in [(0, "easy"), (1, "good"), (2, "hard"), (4, "again")] {
        let learner = Learner::new();
        let file = learner.start();
        assert_eq!(learner.check(&file, "def (", 1)["verdict"], "compile_error");
        assert_eq!(learner.check(&file, &returning("0"), 1)["failed_checks"], 0);
        for n in 1..=failures {
            for code in [right_up_to(n), right_up_to(n) + "# mending\n"] {
                let failed = learner.check(&file, &code, 1);
                assert_eq!(
                    (&failed["failure"]["args"], &failed["failed_checks"]),
                    (&json!([n + 1]), &json!(n))
                );
            }
        }
        assert_eq!(learner.pass(&file)["rating"], rating);
        assert_eq!(learner.last_record()["failed_checks"], failures);
    }
}

#[test]
fn help_lowers_the_rating_of_a_review() {
    let cases: [(&[&[&str]], &str); 7] = [
        (&[&["hint"]], "hard"),
        (&[&["hint"], &["hint"], &["hint"], &["hint"]], "again"),
        (&[&["learn"]], "again"),
        (&[&["solution", "double"]], "again"),
        (&[&["solution", "twice"], &["show", "double"]], "easy"),
        (
            &[
                &["start", "twice"],
                &["learn", "double"],
                &["start", "double"],
            ],
            "again",
        ),
        (&[&["hint"], &["skip"], &["start", "double"]], "hard"),
    ];
    for (commands, rating) in cases {
        let learner = Learner::new();
        learner.pass(&learner.start());
        let file = learner.at(24 * 60).start();
        commands.iter().for_each(|args| drop(learner.ok(args)));
        assert_eq!(learner.pass(&file)["rating"], rating, "{commands:?}");
        assert!(learner.last_record()["hints"].as_u64().unwrap() <= 3);
    }
}

#[test]
fn a_case_that_broke_the_code_is_tried_in_later_reviews() {
    let learner = Learner::new();
    learner.check(&learner.start(), &right_up_to(5), 1);
    learner.ok(&["giveup"]);
    assert_eq!(learner.last_record()["failed_cases"], json!([[6]]));

    // Without the edge case, nothing else would try 6.
    let manifest = learner.read("drills/double/drill.toml");
    let kept = manifest.lines().filter(|line| !line.contains("six"));
    learner.write("drills/double/drill.toml", Vec::from_iter(kept).join("\n"));
    let failed = learner
        .at(24 * 60)
        .check(&learner.start(), &right_up_to(5), 1);
    assert_eq!(
        (&failed["failure"]["args"], &failed["failed_checks"]),
        (&json!([6]), &json!(1))
    );
}

#[test]
fn rate_and_undo_change_the_attempt_just_made() {
    let learner = Learner::new();
    let later = json!({"id": "z", "drill": "twice", "finished_at": "2026-03-09T09:00:00Z", "outcome": "gave_up"});
    learner.import(later.to_string());
    let easy = learner.pass(&learner.start())["due"].clone();
    let hard = learner.json(&["rate", "hard"]);
    assert!(hard["drill"] == "double" && hard["due"].as_str() < easy.as_str());
    assert_eq!(learner.json(&["rate", "EASY"])["due"], easy);

    assert_eq!(learner.json(&["undo"])["due"], json!(null));
    let listed = learner.listed("double");
    assert_eq!(
        (&listed["attempts"], &listed["recall"]),
        (&json!(0), &json!(null))
    );
    assert_eq!(learner.records()[0]["code"], returning("2 * n"));
    assert_eq!(learner.json(&["undo"])["drill"], "twice");
    learner.refuses(&["undo"], &["no attempt"]);
}
