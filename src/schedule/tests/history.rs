use rand::SeedableRng;
use rand::seq::SliceRandom;

use super::*;

#[test]
fn the_first_matching_rule_rates_an_attempt() {
    use Rating::{Again, Easy, Good, Hard};
    let entry = block("bfs", &[]);
    for (fields, rating, word) in [
        (
            json!({"outcome": "gave_up", "seconds": 1}),
            Again,
            "gave up",
        ),
        (json!({"saw_solution": true}), Again, "solution"),
        (json!({"hints": 3}), Again, "last hint"),
        (json!({"failed_checks": 4}), Again, "Four"),
        (json!({"hints": 2, "seconds": 1}), Hard, "hint"),
        (json!({"failed_checks": 3}), Hard, "check"),
        (json!({"failed_checks": 2}), Hard, "check"),
        (json!({"slow": true, "seconds": 1}), Hard, "slow"),
        (json!({"seconds": 361, "away": true}), Hard, "par"),
        (json!({"seconds": u32::MAX}), Hard, "par"),
        (json!({"seconds": 360}), Good, "passed"),
        (json!({"seconds": 121}), Good, "passed"),
        (json!({"seconds": 120}), Easy, "half"),
        (json!({"seconds": 120, "failed_checks": 1}), Good, "one"),
        (json!({"seconds": 120, "away": true}), Good, "away"),
        (json!({}), Good, "passed"),
        (
            json!({"outcome": "gave_up", "rating": "easy"}),
            Easy,
            "chose",
        ),
    ] {
        let rated = rate(&attempt(fields.clone()), Some(&entry));
        assert_eq!(rated.rating, rating, "{fields}");
        assert!(rated.reason.contains(word), "{fields}: {rated:?}");
    }
}

#[test]
fn the_last_hint_depends_on_the_drill() {
    for (hints, taken, rating) in [
        (1, 1, Rating::Again),
        (4, 3, Rating::Hard),
        (0, 0, Rating::Good),
    ] {
        let entry = CourseEntry {
            hints,
            ..block("bfs", &[])
        };
        assert_eq!(
            rate(&attempt(json!({"hints": taken})), Some(&entry)).rating,
            rating
        );
    }
}

#[test]
fn an_undo_leaves_no_trace() {
    let mut scenario = Scenario::small();
    scenario.pass(&["bfs", "mask"]);
    scenario.wait(2);
    let seen = |scenario: &Scenario| {
        (
            scenario.status("bfs"),
            scenario.status("keys"),
            scenario.plan(),
        )
    };
    let before = seen(&scenario);
    let attempt = scenario.attempt("keys", json!({}));
    assert_ne!(seen(&scenario), before);
    scenario.decide(DecisionKind::Undo { attempt });
    assert_eq!(seen(&scenario), before);
    assert_eq!(scenario.history().attempts().len(), 2);
}

#[test]
fn the_latest_rating_wins() {
    let mut scenario = Scenario::small();
    let attempt = scenario.attempt("bfs", json!({"rating": "hard"}));
    for rating in [Rating::Again, Rating::Easy] {
        let attempt = attempt.clone();
        scenario.decide(DecisionKind::Rate { attempt, rating });
    }
    assert_eq!(scenario.status("bfs").due, scenario.in_days(8));
}

#[test]
fn an_unknown_drill_counts_for_the_streak_and_is_not_scheduled() {
    let mut scenario = Scenario::small();
    let before = scenario.plan();
    scenario.attempt("gone", json!({"seconds": 600}));
    assert_eq!(scenario.history().streak(scenario.now), 1);
    assert_eq!(scenario.plan(), before);
    assert!(scenario.ask(|schedule| schedule.status("gone").is_none()));
}

#[test]
fn the_order_of_records_does_not_matter() {
    let mut scenario = Scenario::large();
    for day in 0..12 {
        scenario.wait(1);
        scenario.suspend("b1", day % 2 == 0);
        scenario.practise();
        let attempt = scenario.fail(&format!("b{day}"));
        for rating in [Rating::Easy, Rating::Hard] {
            let attempt = attempt.clone();
            scenario.decide(DecisionKind::Rate { attempt, rating });
        }
        // Two at one instant.
        scenario.fail("p7");
        scenario.now -= TimeDelta::seconds(1);
        let attempt = scenario.attempt("p7", json!({}));
        if day % 3 == 0 {
            scenario.decide(DecisionKind::Undo { attempt });
        }
    }
    let seen = |scenario: &Scenario| {
        let entries = scenario.course.entries.iter();
        let statuses: Vec<_> = entries.map(|entry| scenario.status(&entry.id)).collect();
        (statuses, scenario.ask(|schedule| schedule.tomorrow()))
    };
    let wanted = seen(&scenario);
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..5 {
        scenario.records.shuffle(&mut random);
        assert_eq!(seen(&scenario), wanted);
    }
}
