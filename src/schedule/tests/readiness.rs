//! The chance at an unseen question. The simulation tests its range.

use super::*;

/// The readiness after four weeks, in which a problem's first attempt has these fields.
fn after(first_attempt: impl Fn(&CourseEntry) -> Value) -> (f32, f32, f32, Vec<String>) {
    let mut scenario = Scenario::built_in(Some("neetcode150"), Level::Strong, 45);
    scenario.practise_for(28, |entry, attempts| match (entry.kind, attempts) {
        (Kind::Problem, 0) => first_attempt(entry),
        _ => json!({}),
    });
    scenario.ask(|schedule| {
        let it = schedule.readiness().unwrap();
        assert!(0.0 <= it.low && it.low <= it.chance && it.chance <= it.high && it.high <= 1.0);
        (
            it.low,
            it.chance,
            it.high,
            Vec::from_iter(it.topics.iter().map(|&it| it.to_owned())),
        )
    })
}

#[test]
fn readiness_follows_first_attempts_and_not_reviews() {
    let (all, hinted, none) = (
        after(|_| json!({})),
        after(|_| json!({"hints": 1})),
        after(|_| gave_up()),
    );
    assert!(
        all.0 > 0.8 && all.0 < 0.97 && none.2 < 0.3,
        "{all:?} {none:?}"
    );
    assert!((0.4..0.6).contains(&hinted.1), "{hinted:?}");
}

#[test]
fn the_topic_that_is_failed_would_raise_it_most() {
    let (.., topics) = after(|entry| {
        if entry.topic == "graphs" {
            gave_up()
        } else {
            json!({})
        }
    });
    assert_eq!(topics[0], "graphs");
}

#[test]
fn repeats_blocks_old_solves_and_copied_code_are_no_evidence() {
    let mut scenario = Scenario::large();
    for n in 0..ENOUGH_FIRST_SIGHTS - 1 {
        scenario.pass(&[&format!("b{n}"), &format!("p{n}")]);
    }
    scenario.wait(9);
    scenario.pass(&["p0"]);
    scenario.attempt("p20", json!({"imported": true, "rating": "good"}));
    scenario.pass(&["p20"]);
    scenario.attempt("p21", json!({"saw_code": true}));
    assert!(scenario.ask(|schedule| schedule.readiness().is_none()));
    scenario.fail("p22");
    assert!(scenario.ask(|schedule| schedule.readiness().is_some()));
}
