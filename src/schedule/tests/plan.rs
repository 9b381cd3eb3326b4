use rand::{RngExt, SeedableRng};

use super::*;

fn is_problem(id: &str) -> bool {
    id.starts_with('p')
}

#[test]
fn the_first_day_teaches_blocks_in_order_and_then_their_problem() {
    let scenario = Scenario::small();
    let plan = scenario.plan();
    assert_eq!(ids(&plan), ["xor", "neighbours", "sum"]);
    assert_eq!(plan.minutes, 28);
    assert_eq!(
        plan.drills[0].reason.to_string(),
        "A new block, needed for 1 problem."
    );
    assert_eq!(plan.drills[2].reason, Reason::Unlocking);
}

#[test]
fn due_drills_come_first() {
    let mut scenario = Scenario::small();
    scenario.settings.minutes = 60;
    scenario.pass(&["xor"]);
    scenario.wait(2);
    assert_eq!(
        scenario.today(),
        ["xor", "neighbours", "bfs", "mask", "sum", "keys"]
    );
}

#[test]
fn a_problem_is_locked_until_its_blocks_were_last_passed() {
    let mut scenario = Scenario::small();
    scenario.pass(&["xor"]);
    assert!(scenario.offers("sum"));
    scenario.fail("xor");
    assert!(!scenario.offers("sum"));
    scenario.ask(|schedule| assert_eq!(schedule.status("sum").unwrap().locked_behind, ["xor"]));
}

#[test]
fn a_drill_started_out_of_turn_still_comes_back() {
    let mut scenario = Scenario::small();
    scenario.pass(&["keys"]);
    scenario.wait(7);
    assert!(!scenario.offers("keys"));
    scenario.wait(1);
    assert_eq!(scenario.today()[0], "keys");
}

#[test]
fn finishing_an_entry_leaves_the_rest_in_place() {
    let mut scenario = Scenario::large();
    for day in 0..20 {
        while let Some((first, rest)) = scenario.plan().drills.split_first() {
            // On every other day the learner is quick, which may only add entries at the end.
            let seconds = first.minutes * if day % 2 == 0 { 60 } else { 25 };
            scenario.attempt(&first.drill, json!({"seconds": seconds}));
            let rest: Vec<_> = rest.iter().map(|entry| entry.drill.clone()).collect();
            assert!(scenario.today().starts_with(&rest), "day {day}: {rest:?}");
        }
        scenario.wait(1);
    }
}

#[test]
fn minutes_spent_count_and_more_goes_past_them() {
    let mut scenario = Scenario::large();
    scenario.attempt("p39", json!({"seconds": 20 * 60}));
    assert!((1..=10).contains(&scenario.plan().minutes));
    scenario.attempt("p39", json!({"seconds": 10 * 60}));
    assert_eq!(
        (scenario.plan().minutes, scenario.plan().minutes_spent),
        (0, 30)
    );
    let more = PlanRequest {
        more: true,
        ..PlanRequest::default()
    };
    assert!(scenario.ask(|schedule| schedule.plan(&more)).minutes > 20);

    let mut scenario = Scenario::new([block("only", &[])]);
    scenario.pass(&["only"]);
    assert_eq!(scenario.ask(|schedule| schedule.plan(&more)).drills, []);
    scenario.wait(1);
    assert_eq!(scenario.plan().drills, []);
    assert_eq!(
        ids(&scenario.ask(|schedule| schedule.plan(&more))),
        ["only"]
    );
}

#[test]
fn the_plan_uses_the_learners_own_pace() {
    let mut scenario = Scenario::large();
    for n in 0..8 {
        scenario.attempt(&format!("b{n}"), json!({"seconds": 480}));
    }
    scenario.wait(1);
    let blocks = scenario
        .plan()
        .drills
        .into_iter()
        .filter(|entry| entry.kind == Kind::Block);
    assert_eq!(
        blocks.map(|entry| entry.minutes).collect::<Vec<_>>(),
        [8, 8, 8]
    );
}

#[test]
fn a_backlog_is_worked_off_within_the_minutes_most_used_first() {
    let mut scenario = Scenario::large();
    for n in 0..20 {
        scenario.pass(&[&format!("b{n}")]);
    }
    scenario.wait(90);
    assert_eq!(scenario.today()[..2], ["b0", "b1"]);
    let first_day = scenario.in_days(0);
    for _ in 0..7 {
        assert!(scenario.plan().minutes <= 30);
        scenario.practise();
        scenario.wait(1);
    }
    assert!((0..20).all(|n| scenario.status(&format!("b{n}")).due > first_day));
}

#[test]
fn someone_who_knows_the_blocks_gets_problems_in_their_place() {
    let has_new_blocks = |rating: &str| {
        let mut scenario = Scenario::large();
        for block in ["b17", "b18", "b19"] {
            scenario.attempt(block, json!({"rating": rating}));
        }
        scenario.wait(1);
        assert!(scenario.today().iter().any(|id| is_problem(id)));
        scenario.today().iter().any(|id| !is_problem(id))
    };
    assert!(has_new_blocks("good") && !has_new_blocks("easy"));
}

#[test]
fn a_drill_failed_again_and_again_rests_and_returns_with_its_lesson() {
    let mut scenario = Scenario::small();
    for day in 0..4 {
        assert!(
            scenario.offers("xor") && !scenario.status("xor").resting,
            "{day}"
        );
        scenario.fail("xor");
        scenario.wait(1);
    }
    assert_eq!(scenario.status("xor").due, scenario.in_days(4));
    scenario.wait(3);
    assert!(!scenario.offers("xor") && scenario.status("xor").resting);
    scenario.wait(1);
    assert_eq!(scenario.plan().drills[0].reason, Reason::Rested);
    scenario.pass(&["xor"]);
    assert!(!scenario.status("xor").resting);
}

#[test]
fn a_topic_or_focus_brings_only_the_blocks_that_it_needs() {
    let mut scenario = Scenario::small();
    scenario.settings.minutes = 90;
    scenario.settings.focus = vec!["search".into()];
    assert_eq!(scenario.today(), ["neighbours", "bfs", "mask", "keys"]);
    let request = PlanRequest {
        topic: Some("bits"),
        more: false,
    };
    assert_eq!(
        ids(&scenario.ask(|s| s.plan(&request))),
        ["xor", "mask", "sum"]
    );
}

#[test]
fn a_skip_lasts_until_its_day() {
    let mut scenario = Scenario::small();
    let (drill, until) = ("xor".to_owned(), scenario.in_days(1).unwrap());
    scenario.decide(DecisionKind::Skip { drill, until });
    assert!(!scenario.offers("xor") && !scenario.offers("sum"));
    assert_eq!(scenario.today()[0], "neighbours");
    scenario.wait(1);
    assert!(scenario.offers("xor"));
}

#[test]
fn a_suspended_block_is_left_out_and_locks_nothing() {
    let mut scenario = Scenario::small();
    scenario.suspend("xor", true);
    assert!(!scenario.offers("xor") && scenario.offers("sum"));
    scenario.suspend("xor", false);
    assert!(scenario.offers("xor"));
}

#[test]
fn with_few_minutes_a_problem_comes_now_and_then() {
    for minutes in [1, 10] {
        let mut scenario = Scenario::large();
        scenario.settings.minutes = minutes;
        let mut problems = 0;
        for _ in 0..40 {
            let plan = scenario.plan();
            assert!(
                plan.minutes <= minutes || plan.drills.len() == 1,
                "{plan:?}"
            );
            problems += scenario
                .practise()
                .iter()
                .filter(|id| is_problem(id))
                .count();
            scenario.wait(1);
        }
        assert!(
            (2..=minutes as usize + 5).contains(&problems),
            "{minutes}: {problems}"
        );
    }
}

#[test]
fn a_long_problem_is_not_crowded_out_for_ever() {
    let short = (0..30).map(|n| problem(&format!("p{n}"), 12, &[]));
    let mut scenario = Scenario::new(short.chain([problem("long", 29, &[])]));
    scenario.pass(&["long"]);
    let back = (1..=16).any(|_| {
        scenario.wait(1);
        scenario.practise().contains(&"long".to_owned())
    });
    assert!(back);
}

#[test]
fn broken_requirements_lock_nothing() {
    let scenario = Scenario::new([block("a", &["b", "a", "gone"]), block("b", &["a"])]);
    assert_eq!(scenario.today(), ["b", "a"]);
    assert_eq!(Scenario::new([]).today(), [""; 0]);
}

#[test]
fn any_morning_plan_fits_and_holds_every_due_drill_that_it_can() {
    for seed in 0..6 {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut scenario = Scenario::large();
        scenario.settings.minutes = random.random_range(30..90);
        for _ in 0..25 {
            let plan = scenario.plan();
            assert!(plan.minutes <= scenario.settings.minutes, "{plan:?}");
            let planned = ids(&plan);
            let (mut due_minutes, mut missed) = (0, Vec::new());
            scenario.ask(|schedule| {
                for (drill, entry) in scenario.course.entries.iter().enumerate() {
                    let status = schedule.status(&entry.id).unwrap();
                    let place = planned.iter().position(|id| *id == entry.id);
                    if status.due.is_some() && status.due <= scenario.in_days(0) {
                        due_minutes += schedule.current.minutes(drill);
                        let has_stand_in = |problem: &usize| {
                            schedule.current.states[*problem].is_new()
                                || planned.contains(&scenario.course.entries[*problem].id)
                        };
                        let goes_by_problem = schedule.current.is_solid(drill)
                            && scenario.course.dependencies[drill]
                                .used_by
                                .iter()
                                .any(has_stand_in);
                        missed.extend((place.is_none() && !goes_by_problem).then_some(&entry.id));
                    }
                    let earlier = |block: &String| planned[..place.unwrap()].contains(block);
                    assert!(place.is_none() || status.locked_behind.iter().all(earlier));
                }
            });
            // A problem that has its turn may take up to 25 minutes ahead of them.
            let turn = scenario.ask(|schedule| schedule.current.block_minutes)
                >= 2 * scenario.settings.minutes;
            let is_blamed = |it: &&crate::schedule::plan::PlannedDrill| {
                matches!(it.reason, Reason::LackedIn { .. })
                    && scenario.status(&it.drill).due.is_none()
            };
            // So may the new blocks that a failed problem lacked.
            let blamed: u32 = plan
                .drills
                .iter()
                .filter(is_blamed)
                .map(|it| it.minutes)
                .sum();
            let room =
                (scenario.settings.minutes - blamed).saturating_sub(if turn { 25 } else { 0 });
            assert!(
                missed.is_empty() || due_minutes > room,
                "{missed:?} {plan:?}"
            );
            while let Some(drill) = scenario.today().first() {
                let outcome = if random.random_bool(0.7) {
                    "passed"
                } else {
                    "gave_up"
                };
                scenario.attempt(drill, json!({"outcome": outcome}));
            }
            scenario.wait(random.random_range(1..4));
        }
    }
}

#[test]
fn a_solid_block_is_reviewed_through_an_unseen_problem_while_there_is_one() {
    let mut scenario = Scenario::new([
        block("bfs", &[]),
        problem("other", 5, &[]),
        problem("maze", 12, &["bfs"]),
    ]);
    scenario.settings.minutes = 12;
    for days in [3, 12, 60] {
        scenario.pass(&["bfs"]);
        scenario.wait(days);
    }
    let plan = scenario.plan();
    assert_eq!((ids(&plan), plan.backlog), (vec!["maze".to_owned()], 0));
    assert_eq!(
        plan.drills[0].reason.to_string(),
        "A new problem, as your review of bfs."
    );

    let id = scenario.attempt("maze", json!({"outcome": "gave_up", "seconds": 60}));
    assert!(scenario.offers("bfs"));
    scenario.decide(DecisionKind::Undo { attempt: id });
    scenario.pass(&["maze"]);
    assert!(scenario.status("bfs").due > scenario.in_days(30));
    scenario.wait(180);
    assert!(scenario.offers("bfs"));
}
