use rand::{RngExt, SeedableRng};

use super::*;

fn is_problem(id: &str) -> bool {
    id.starts_with('p')
}

#[test]
fn the_first_day_teaches_blocks_in_order_and_then_their_problem() {
    let diary = Diary::small();
    let plan = diary.plan();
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
    let mut diary = Diary::small();
    diary.settings.minutes = 60;
    diary.pass(&["xor"]);
    diary.wait(2);
    assert_eq!(
        diary.today(),
        ["xor", "neighbours", "bfs", "mask", "sum", "keys"]
    );
}

#[test]
fn a_problem_is_locked_until_its_blocks_were_last_passed() {
    let mut diary = Diary::small();
    diary.pass(&["xor"]);
    assert!(diary.offers("sum"));
    diary.fail("xor");
    assert!(!diary.offers("sum"));
    diary.ask(|schedule| assert_eq!(schedule.status("sum").unwrap().locked_behind, ["xor"]));
}

#[test]
fn a_drill_started_out_of_turn_still_comes_back() {
    let mut diary = Diary::small();
    diary.pass(&["keys"]);
    diary.wait(7);
    assert!(!diary.offers("keys"));
    diary.wait(1);
    assert_eq!(diary.today()[0], "keys");
}

#[test]
fn finishing_an_entry_leaves_the_rest_in_place() {
    let mut diary = Diary::large();
    for day in 0..20 {
        while let Some((first, rest)) = diary.plan().drills.split_first() {
            // On every other day the learner is quick, which may only add entries at the end.
            let seconds = first.minutes * if day % 2 == 0 { 60 } else { 25 };
            diary.attempt(&first.drill, json!({"seconds": seconds}));
            let rest: Vec<_> = rest.iter().map(|entry| entry.drill.clone()).collect();
            assert!(diary.today().starts_with(&rest), "day {day}: {rest:?}");
        }
        diary.wait(1);
    }
}

#[test]
fn minutes_spent_count_and_more_goes_past_them() {
    let mut diary = Diary::large();
    diary.attempt("p39", json!({"seconds": 20 * 60}));
    assert!((1..=10).contains(&diary.plan().minutes));
    diary.attempt("p39", json!({"seconds": 10 * 60}));
    assert_eq!((diary.plan().minutes, diary.plan().minutes_spent), (0, 30));
    let more = Request {
        more: true,
        ..Request::default()
    };
    assert!(diary.ask(|schedule| schedule.plan(&more)).minutes > 20);

    let mut diary = Diary::new([block("only", &[])]);
    diary.pass(&["only"]);
    assert_eq!(diary.ask(|schedule| schedule.plan(&more)).drills, []);
    diary.wait(1);
    assert_eq!(diary.plan().drills, []);
    assert_eq!(ids(&diary.ask(|schedule| schedule.plan(&more))), ["only"]);
}

#[test]
fn the_plan_uses_the_learners_own_pace() {
    let mut diary = Diary::large();
    for n in 0..8 {
        diary.attempt(&format!("b{n}"), json!({"seconds": 480}));
    }
    diary.wait(1);
    let blocks = diary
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
    let mut diary = Diary::large();
    for n in 0..20 {
        diary.pass(&[&format!("b{n}")]);
    }
    diary.wait(90);
    assert_eq!(diary.today()[..3], ["b0", "b1", "b2"]);
    let mut done = Vec::new();
    for _ in 0..7 {
        assert!(diary.plan().minutes <= 30);
        done.extend(diary.practise());
        diary.wait(1);
    }
    assert!((0..20).all(|n| done.contains(&format!("b{n}"))), "{done:?}");
}

#[test]
fn someone_who_knows_the_blocks_gets_problems_in_their_place() {
    let problems_on_day_one = |rating: &str| {
        let mut diary = Diary::large();
        for block in ["b17", "b18", "b19"] {
            diary.attempt(block, json!({"rating": rating}));
        }
        diary.wait(1);
        diary.settings.minutes = 36;
        diary.today().iter().filter(|id| is_problem(id)).count()
    };
    assert_eq!(
        (problems_on_day_one("good"), problems_on_day_one("easy")),
        (1, 2)
    );
}

#[test]
fn a_drill_failed_again_and_again_rests_and_returns_with_its_lesson() {
    let mut diary = Diary::small();
    for day in 0..4 {
        assert!(diary.offers("xor") && !diary.status("xor").resting, "{day}");
        diary.fail("xor");
        diary.wait(1);
    }
    assert_eq!(diary.status("xor").due, diary.in_days(4));
    diary.wait(3);
    assert!(!diary.offers("xor") && diary.status("xor").resting);
    diary.wait(1);
    assert_eq!(diary.plan().drills[0].reason, Reason::Rested);
    diary.pass(&["xor"]);
    assert!(!diary.status("xor").resting);
}

#[test]
fn a_topic_or_focus_brings_only_the_blocks_that_it_needs() {
    let mut diary = Diary::small();
    diary.settings.minutes = 90;
    diary.settings.focus = vec!["search".into()];
    assert_eq!(diary.today(), ["neighbours", "bfs", "mask", "keys"]);
    let request = Request {
        topic: Some("bits"),
        more: false,
    };
    assert_eq!(
        ids(&diary.ask(|s| s.plan(&request))),
        ["xor", "mask", "sum"]
    );
}

#[test]
fn a_skip_lasts_until_its_day() {
    let mut diary = Diary::small();
    let (drill, until) = ("xor".to_owned(), diary.in_days(1).unwrap());
    diary.note(NoteKind::Skip { drill, until });
    assert!(!diary.offers("xor") && !diary.offers("sum"));
    assert_eq!(diary.today()[0], "neighbours");
    diary.wait(1);
    assert!(diary.offers("xor"));
}

#[test]
fn a_suspended_block_is_left_out_and_locks_nothing() {
    let mut diary = Diary::small();
    diary.suspend("xor", true);
    assert!(!diary.offers("xor") && diary.offers("sum"));
    diary.suspend("xor", false);
    assert!(diary.offers("xor"));
}

#[test]
fn the_last_four_days_go_to_blocks() {
    let mut diary = Diary::large();
    diary.settings.interview = diary.in_days(14);
    for days_left in (1..=14).rev() {
        let plan = diary.plan();
        let swept =
            |entry: &crate::schedule::plan::Planned| matches!(entry.reason, Reason::Sweep { .. });
        assert!(days_left <= 4 || !plan.drills.iter().any(swept));
        assert!(days_left > 1 || plan.drills.iter().any(swept));
        assert!(days_left > 4 || !ids(&plan).iter().any(|id| is_problem(id)));
        diary.practise();
        diary.wait(1);
    }
}

#[test]
fn with_few_minutes_a_problem_comes_now_and_then() {
    for minutes in [1, 10] {
        let mut diary = Diary::large();
        diary.settings.minutes = minutes;
        let mut problems = 0;
        for _ in 0..40 {
            let plan = diary.plan();
            assert!(
                plan.minutes <= minutes || plan.drills.len() == 1,
                "{plan:?}"
            );
            problems += diary.practise().iter().filter(|id| is_problem(id)).count();
            diary.wait(1);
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
    let mut diary = Diary::new(short.chain([problem("long", 29, &[])]));
    diary.pass(&["long"]);
    let back = (1..=16).any(|_| {
        diary.wait(1);
        diary.practise().contains(&"long".to_owned())
    });
    assert!(back);
}

#[test]
fn broken_requirements_lock_nothing() {
    let diary = Diary::new([block("a", &["b", "a", "gone"]), block("b", &["a"])]);
    assert_eq!(diary.today(), ["b", "a"]);
    assert_eq!(Diary::new([]).today(), [""; 0]);
}

#[test]
fn any_morning_plan_fits_and_holds_every_due_drill_that_it_can() {
    for seed in 0..6 {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let mut diary = Diary::large();
        diary.settings.minutes = random.random_range(30..90);
        for _ in 0..25 {
            let plan = diary.plan();
            assert!(plan.minutes <= diary.settings.minutes, "{plan:?}");
            let planned = ids(&plan);
            let (mut due_minutes, mut missed) = (0, Vec::new());
            diary.ask(|schedule| {
                for (drill, entry) in diary.course.entries.iter().enumerate() {
                    let status = schedule.status(&entry.id).unwrap();
                    let place = planned.iter().position(|id| *id == entry.id);
                    if status.due.is_some() && status.due <= diary.in_days(0) {
                        due_minutes += schedule.current.minutes(drill);
                        missed.extend(place.is_none().then_some(&entry.id));
                    }
                    let earlier = |block: &String| planned[..place.unwrap()].contains(block);
                    assert!(place.is_none() || status.locked_behind.iter().all(earlier));
                }
            });
            // A problem that has its turn may take up to 25 minutes ahead of them.
            let turn =
                diary.ask(|schedule| schedule.current.block_minutes) >= 2 * diary.settings.minutes;
            let room = diary.settings.minutes - if turn { 25 } else { 0 };
            assert!(
                missed.is_empty() || due_minutes > room,
                "{missed:?} {plan:?}"
            );
            while let Some(drill) = diary.today().first() {
                let outcome = if random.random_bool(0.7) {
                    "passed"
                } else {
                    "gave_up"
                };
                diary.attempt(drill, json!({"outcome": outcome}));
            }
            diary.wait(random.random_range(1..4));
        }
    }
}
