//! What a list does to the plan.

use super::*;
use crate::schedule::course::ListPlace;

/// Problems `p0` to `p9`, each with its own block, of which those with a frequency are listed.
fn with_list(frequencies: &[f32]) -> Scenario {
    let entries = (0..10).flat_map(|n| {
        let listed = frequencies.get(n).map(|&frequency| ListPlace {
            position: n,
            frequency,
        });
        let block = block(&format!("b{n}"), &[]);
        let problem = problem(&format!("p{n}"), 10, &[&block.id]);
        [block, CourseEntry { listed, ..problem }]
    });
    Scenario::new(entries)
}

#[test]
fn the_plan_and_the_forecast_keep_to_the_list_and_its_blocks() {
    let mut scenario = with_list(&[1.0, 1.0]);
    scenario.settings.minutes = 200;
    assert_eq!(scenario.today(), ["b0", "b1", "p0", "p1"]);
    let forecast = scenario.ask(|schedule| schedule.forecast());
    assert_eq!((forecast.blocks.total, forecast.problems.total), (2, 2));
}

#[test]
fn the_most_asked_problems_come_first() {
    let mut scenario = with_list(&[20.0, 5.0, 90.0, 40.0]);
    (scenario.settings.level, scenario.settings.minutes) = (Level::Strong, 10);
    assert_eq!(
        scenario.practise_for(4, passes).concat(),
        ["p2", "p3", "p0", "p1"]
    );
}

#[test]
fn reviews_from_outside_the_list_get_spare_minutes_unless_they_were_failed() {
    let mut scenario = with_list(&[1.0, 1.0]);
    scenario.pass(&["b8", "b9", "p8"]);
    scenario.fail("p9");
    scenario.wait(20);
    (scenario.settings.level, scenario.settings.minutes) = (Level::Rusty, 38);
    assert!(scenario.offers("p9") && scenario.offers("p1") && !scenario.offers("p8"));
    scenario.settings.minutes = 60;
    assert!(scenario.offers("p8"));
}

#[test]
fn a_topic_that_the_list_lacks_can_still_be_asked_for() {
    let scenario = Scenario::built_in(Some("blind75"), Level::Rusty, 30);
    let mut entries = scenario.course.entries.clone();
    entries.push(CourseEntry {
        topic: "own".into(),
        ..problem("mine", 10, &[])
    });
    let mut scenario = Scenario::new(entries);
    scenario.settings.minutes = 1440;
    assert!(!scenario.offers("mine"));
    scenario.settings.focus = vec!["own".into()];
    assert_eq!(scenario.today(), ["mine"]);
}

#[test]
fn on_a_list_of_hard_problems_a_beginner_first_recalls_their_blocks() {
    let hard = CourseEntry {
        difficulty: Some(Difficulty::Hard),
        ..problem("keys", 20, &["bfs"])
    };
    let mut scenario = Scenario::new([block("bfs", &[]), hard]);
    scenario.settings.level = Level::New;
    let days = scenario.practise_for(2, |_, attempts| json!({"learned": attempts == 0}));
    assert_eq!(days, [vec!["bfs"], vec!["bfs", "keys"]]);
}
