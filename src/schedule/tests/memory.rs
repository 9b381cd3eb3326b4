use super::*;

#[test]
fn a_block_follows_an_independent_fsrs() {
    type Row = (u64, usize, f32, f32, u64);
    #[derive(serde::Deserialize)]
    struct Fixture {
        histories: Vec<Vec<Row>>,
    }
    let fixture: Fixture = serde_json::from_str(include_str!("fsrs.json")).unwrap();
    assert_eq!(fixture.histories.len(), 8);
    for history in fixture.histories {
        let mut scenario = Scenario::small();
        for review @ (days, rating, stability, difficulty, interval) in history {
            scenario.wait(days);
            let rating = ["again", "hard", "good", "easy"][rating - 1];
            scenario.attempt("bfs", json!({"rating": rating}));
            let status = scenario.status("bfs");
            let near = |got: Option<f32>, wanted: f32| (got.unwrap() / wanted - 1.0).abs() < 1e-4;
            assert!(near(status.stability, stability), "{review:?} {status:?}");
            assert!(near(status.difficulty, difficulty), "{review:?} {status:?}");
            let interval = if status.resting { 5 } else { interval.min(180) };
            assert_eq!(status.due, scenario.in_days(interval), "{review:?}");
        }
    }
}

#[test]
fn only_the_first_attempt_of_a_day_moves_the_schedule() {
    let mut scenario = Scenario::small();
    scenario.fail("bfs");
    let first = scenario.status("bfs");
    scenario.attempt("bfs", json!({"seconds": 50}));
    let second = scenario.status("bfs");
    assert_eq!((second.due, second.stability), (first.due, first.stability));
    assert_eq!((second.attempts, second.best_seconds), (2, Some(50)));
}

#[test]
fn a_problem_fades_further_and_waits_three_days() {
    let mut scenario = Scenario::small();
    scenario.pass(&["keys"]);
    scenario.fail("sum");
    assert_eq!(scenario.status("keys").due, scenario.in_days(8));
    assert_eq!(scenario.status("sum").due, scenario.in_days(3));
    scenario.wait(8);
    assert!((scenario.status("keys").recall.unwrap() - 0.8).abs() < 0.01);
}

#[test]
fn retention_sets_the_interval_and_is_never_nan() {
    let mut scenario = Scenario::small();
    scenario.pass(&["bfs"]);
    for (retention, days) in [(0.8, 8), (0.97, 1), (2.0, 1), (-1.0, 180), (f64::NAN, 2)] {
        scenario.settings.retention = retention;
        assert_eq!(
            scenario.status("bfs").due,
            scenario.in_days(days),
            "{retention}"
        );
    }
}

#[test]
fn a_passed_problem_gives_its_blocks_half_the_gain_of_a_good_review() {
    let mut scenario = Scenario::small();
    scenario.pass(&["neighbours", "bfs", "xor"]);
    scenario.wait(2);
    scenario.pass(&["keys"]);
    scenario.fail("sum");
    let credited = scenario.status("bfs");
    assert!((credited.stability.unwrap() - f32::midpoint(2.3065, 10.964332)).abs() < 1e-3);
    assert_eq!(credited.due, scenario.in_days(7));
    assert_eq!(scenario.status("mask").stability, None);
    for untouched in ["neighbours", "xor"] {
        assert_eq!(scenario.status(untouched).stability, Some(2.3065));
    }

    scenario.pass(&["bfs"]);
    let reviewed = scenario.status("bfs").stability.unwrap();
    assert!(
        (reviewed - 10.964332).abs() < 1e-3,
        "a review replaces that day's credit"
    );
}

#[test]
fn credit_cannot_put_a_block_off_for_ever() {
    let mut scenario = Scenario::small();
    scenario.pass(&["xor"]);
    let cap = scenario.in_days(180);
    for _ in 0..8 {
        scenario.wait(20);
        scenario.pass(&["sum"]);
    }
    assert_eq!(scenario.status("xor").due, cap);
}

#[test]
fn a_named_mistake_brings_only_its_own_block_forward() {
    let mut scenario = Scenario::small();
    for block in ["bfs", "mask"] {
        scenario.attempt(block, json!({"rating": "easy"}));
    }
    let before = scenario.status("bfs").due;
    scenario.wait(1);
    let fields = json!({"outcome": "gave_up", "mistakes": ["forgets-keys", "unknown"]});
    scenario.attempt("keys", fields);
    assert_eq!(scenario.status("mask").due, scenario.in_days(1));
    assert_eq!(scenario.status("bfs").due, before);

    scenario.wait(1);
    let first = &scenario.plan().drills[0];
    assert_eq!(first.drill, "mask");
    assert_eq!(
        first.reason.to_string(),
        "Your mistake in keys points here."
    );
    scenario.pass(&["mask"]);
    assert!(scenario.status("mask").due > scenario.in_days(7));
}

#[test]
fn reviews_hold_what_was_predicted() {
    let mut scenario = Scenario::small();
    scenario.pass(&["xor", "xor"]);
    scenario.wait(2);
    let predicted = scenario.status("xor").recall;
    scenario.pass(&["sum"]);
    scenario.fail("xor");
    scenario.ask(|schedule| {
        let reviews = schedule.reviews();
        let rows: Vec<_> = reviews
            .iter()
            .map(|r| (r.drill, r.rating, r.predicted))
            .collect();
        let wanted = [
            ("xor", Some(Rating::Good), None),
            ("sum", Some(Rating::Good), None),
            ("xor", None, predicted),
            ("xor", Some(Rating::Again), predicted),
        ];
        assert_eq!(rows, wanted);
        assert_eq!(Some(reviews[0].recall_after(2.0)), predicted);
    });
}
