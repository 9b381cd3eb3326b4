//! What the level and a goal do to the course, on the built-in drills.

use std::collections::BTreeSet;

use super::*;
use crate::lists::built_in_lists;

const NEETCODE: Option<&str> = Some("neetcode150");
const ALL_KEYS: &str = "shortest-path-to-get-all-keys";

/// Takes the lesson of each new block, fails each new problem, and needs half as long again as par.
fn beginner(entry: &CourseEntry, attempts: u32) -> Value {
    let seconds = entry.par_minutes * 90;
    match (entry.kind, attempts) {
        (Kind::Block, 0) => json!({"seconds": seconds, "learned": true, "saw_solution": true}),
        (Kind::Problem, 0) => json!({"seconds": seconds, "outcome": "gave_up"}),
        _ => json!({"seconds": seconds}),
    }
}

/// The share of the par minutes that went to drills of this tier, or to blocks.
fn share_of(scenario: &Scenario, done: &[String], tier: Option<Difficulty>) -> f64 {
    let entries = || done.iter().map(|id| scenario.entry(id));
    let of_tier: u32 = entries()
        .filter(|it| it.difficulty == tier)
        .map(|it| it.par_minutes)
        .sum();
    f64::from(of_tier) / f64::from(entries().map(|it| it.par_minutes).sum::<u32>())
}

fn level_in(scenario: &Scenario, topic: &str) -> Level {
    scenario.ask(|schedule| {
        let topics = schedule.stats(&[], scenario.now).topics;
        topics.iter().find(|it| it.topic == topic).unwrap().level
    })
}

#[test]
fn a_strong_engineer_gets_mostly_medium_and_hard_problems_of_every_topic() {
    let mut scenario = Scenario::built_in(NEETCODE, Level::Strong, 45);
    scenario.settings.interview = scenario.in_days(28);
    let done = scenario.practise_for(28, passes).concat();
    let entries = Vec::from_iter(done.iter().map(|id| scenario.entry(id)));
    assert!(entries.iter().all(|it| it.listed.is_some()), "{done:?}");
    assert!(share_of(&scenario, &done, Some(Difficulty::Easy)) <= 0.1);
    let hard = entries
        .iter()
        .filter(|it| it.difficulty == Some(Difficulty::Hard));
    assert!(hard.count() >= 10, "{done:?}");
    let listed = scenario
        .course
        .entries
        .iter()
        .filter(|it| it.listed.is_some());
    assert_eq!(
        BTreeSet::from_iter(entries.iter().map(|it| &it.topic)),
        BTreeSet::from_iter(listed.map(|it| &it.topic))
    );
    assert_eq!(BTreeSet::from_iter(&done).len(), done.len());
}

#[test]
fn a_beginner_starts_on_a_common_block_and_meets_grid_bfs_within_two_weeks() {
    let lists = built_in_lists().iter().map(|list| Some(list.id));
    for list in lists.chain([None]) {
        let mut scenario = Scenario::built_in(list, Level::New, 20);
        let first = scenario.course.find(&scenario.today()[0]).unwrap();
        assert!(
            scenario.course.dependencies[first].dependent_problems >= 8,
            "{list:?}"
        );
        let done = scenario.practise_for(14, beginner).concat();
        let (course, bfs) = (&scenario.course, scenario.course.find("grid-bfs").unwrap());
        let needs_it = |drill: usize| {
            course.entries[drill].listed.is_some()
                && course.dependencies[drill].all_requires.contains(&bfs)
        };
        let is_needed = list.is_none() || course.drills().any(needs_it);
        assert_eq!(
            done.contains(&"grid-bfs".to_owned()),
            is_needed,
            "{list:?}: {done:?}"
        );
        assert!(
            done.iter().any(|id| !scenario.is_block(id)),
            "{list:?}: {done:?}"
        );
        assert_eq!(share_of(&scenario, &done, Some(Difficulty::Hard)), 0.0);
    }
}

#[test]
fn a_beginner_gets_a_hard_problem_only_after_a_dozen_medium_ones() {
    let mut scenario = Scenario::built_in(None, Level::New, 45);
    let done = scenario.practise_for(30, passes).concat();
    let tiers = Vec::from_iter(done.iter().map(|id| scenario.entry(id).difficulty));
    let first_hard = tiers
        .iter()
        .position(|&it| it == Some(Difficulty::Hard))
        .unwrap();
    let mediums = tiers[..first_hard]
        .iter()
        .filter(|&&it| it == Some(Difficulty::Medium));
    assert!(mediums.count() >= 12, "{done:?}");
}

#[test]
fn a_rusty_learner_starts_on_a_block_and_lies_between() {
    let block_share = |level| {
        let mut scenario = Scenario::built_in(NEETCODE, level, 30);
        assert_eq!(
            scenario.is_block(&scenario.today()[0]),
            level != Level::Strong
        );
        let done = scenario.practise_for(14, passes).concat();
        share_of(&scenario, &done, None)
    };
    let [new, rusty, strong] = Level::ALL.map(block_share);
    assert!(new > rusty && rusty > strong, "{new} {rusty} {strong}");
}

#[test]
fn failures_in_one_topic_lower_it_and_leave_the_others() {
    let mut scenario = Scenario::built_in(None, Level::Strong, 45);
    for drill in ["coin-change", "house-robber"] {
        scenario.fail(drill);
    }
    assert_eq!(level_in(&scenario, "dp"), Level::Rusty);
    assert_eq!(level_in(&scenario, "trees"), Level::Strong);
    scenario.ask(|schedule| {
        let locks = |id| schedule.status(id).unwrap().locked_behind;
        assert!(!locks("unique-paths").is_empty() && locks("word-ladder").is_empty());
    });
}

#[test]
fn a_few_days_overturn_a_wrong_level_either_way() {
    let share_after = |level, fields: Value| {
        let mut scenario = Scenario::built_in(NEETCODE, level, 45);
        let days = scenario.practise_for(8, |_, _| fields.clone());
        share_of(&scenario, &days[5..].concat(), None)
    };
    assert!(share_after(Level::Strong, gave_up()) > 0.5);
    assert!(share_after(Level::New, json!({"rating": "easy"})) < 0.15);
}

#[test]
fn a_goal_comes_first_and_a_beginner_reaches_it_within_three_weeks() {
    for list in [None, NEETCODE] {
        let mut scenario = Scenario::built_in(list, Level::New, 30);
        scenario.settings.goals = vec![ALL_KEYS.into()];
        let goal = |scenario: &Scenario| scenario.ask(|schedule| schedule.goals().remove(0));
        let at_first = goal(&scenario);
        assert_eq!((at_first.blocks, at_first.blocks_ready), (5, 0));
        assert!(
            at_first.expected > scenario.in_days(2) && at_first.expected < scenario.in_days(21),
            "{at_first:?}"
        );
        assert_eq!(scenario.today()[..2], ["grid-neighbours", "grid-bfs"]);

        let done = scenario.practise_for(21, beginner).concat();
        let before = done.iter().take_while(|&id| id != ALL_KEYS);
        let is_search_medium = |id: &String| {
            let entry = scenario.entry(id);
            entry.topic == "search" && entry.difficulty == Some(Difficulty::Medium)
        };
        assert!(before.into_iter().any(is_search_medium), "{done:?}");
        let at_last = goal(&scenario);
        assert!(at_last.reached && at_last.expected.is_none(), "{done:?}");
    }
}

#[test]
fn a_strong_learners_goal_comes_at_once_even_if_it_is_longer_than_the_day() {
    for minutes in [10, 45] {
        let mut scenario = Scenario::built_in(NEETCODE, Level::Strong, minutes);
        scenario.settings.goals = vec![ALL_KEYS.into()];
        assert_eq!(scenario.today()[0], ALL_KEYS);
    }
}

#[test]
fn giving_up_brings_the_blocks_that_the_problem_lacks_that_day_or_the_next() {
    // A beginner's four blocks each come with a lesson, and take an hour together.
    for (level, minutes, seconds) in [
        (Level::New, 70, 120),
        (Level::Strong, 30, 120),
        (Level::Strong, 30, 3600),
    ] {
        let mut scenario = Scenario::built_in(NEETCODE, level, minutes);
        scenario.pass(&["bitmask-encode"]);
        scenario.attempt(ALL_KEYS, json!({"outcome": "gave_up", "seconds": seconds}));
        scenario.wait(u64::from(seconds > 1800));
        let plan = scenario.plan();
        let lacked = plan
            .drills
            .iter()
            .take(4)
            .filter(|it| matches!(it.reason, Reason::LackedIn { .. }));
        assert_eq!(
            BTreeSet::from_iter(lacked.map(|it| it.drill.as_str())),
            BTreeSet::from(["grid-bfs", "key-lock-step", "state-bfs"]),
            "{plan:?}"
        );
    }
}

#[test]
fn the_last_days_go_to_failed_problems_and_a_mock_with_few_new_blocks() {
    for level in Level::ALL {
        let mut scenario = Scenario::built_in(NEETCODE, level, 45);
        scenario.settings.interview = scenario.in_days(14);
        let before = scenario.practise_for(9, passes).concat();
        assert!(!scenario.plan().extras.contains(&Extra::Mock));
        scenario.fail("word-ladder");
        scenario.pass(&["implicit-graph-bfs", "word-neighbours"]);
        scenario.wait(1);
        assert!(scenario.plan().extras.contains(&Extra::Mock));
        assert!(scenario.offers("word-ladder"));
        scenario.attempt("open-the-lock", json!({"interview": true}));
        assert!(!scenario.plan().extras.contains(&Extra::Mock));

        let last = scenario.practise_for(4, passes).concat();
        assert!(share_of(&scenario, &last, None) <= 0.4, "{last:?}");
        let is_new_block = |id: &&String| scenario.is_block(id) && !before.contains(id);
        assert!(
            BTreeSet::from_iter(last.iter().filter(is_new_block)).len() <= 6,
            "{last:?}"
        );
    }
}
