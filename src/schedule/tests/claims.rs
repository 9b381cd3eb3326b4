//! Old solutions and drills marked as known.

use super::*;

fn old_solves(scenario: &mut Scenario, count: usize, fields: &Value) -> Vec<String> {
    let problems = scenario
        .course
        .entries
        .iter()
        .filter(|it| it.listed.is_some() && it.judged);
    let ids = Vec::from_iter(problems.take(count).map(|it| it.id.clone()));
    for (id, days) in ids.iter().zip(1..) {
        let mut fields = fields.clone();
        fields["finished_at"] = json!(scenario.now - Days::new(days * 5));
        scenario.attempt(id, fields);
    }
    ids
}

fn imported() -> Value {
    json!({"imported": true, "rating": "good", "seconds": null})
}

fn mark(scenario: &mut Scenario, drill: &str, known: bool) {
    let drill = drill.to_owned();
    scenario.decide(DecisionKind::Known { drill, known });
}

#[test]
fn an_old_solve_is_one_attempt_and_no_practice() {
    let mut scenario = Scenario::small();
    scenario.attempt("sum", imported());
    let status = scenario.status("sum");
    assert_eq!(
        (status.attempts, status.claim),
        (1, Some(ClaimKind::Imported))
    );
    assert_eq!((status.recall, status.due), (None, None));
    assert_eq!(scenario.plan().minutes_spent, 0);
    scenario.ask(|schedule| {
        let stats = schedule.stats(&schedule.reviews(), scenario.now);
        assert_eq!(
            (
                stats.attempts,
                stats.streak,
                stats.days_practised,
                stats.minutes
            ),
            (1, 0, 0, 0)
        );
        assert!(stats.calendar.is_empty() && stats.weeks.is_empty());
        assert_eq!(
            (stats.tiers[1].met, stats.tiers[1].first_sight_attempts),
            (1, 0)
        );
    });
    // It does not take the place of the day's first attempt.
    scenario.fail("sum");
    assert_eq!(scenario.status("sum").due, scenario.in_days(3));
}

#[test]
fn an_old_solve_does_not_hide_a_failure_made_here() {
    let mut scenario = Scenario::small();
    scenario.fail("sum");
    scenario.wait(1);
    scenario.attempt("sum", imported());
    assert_eq!(scenario.status("sum").due, scenario.in_days(2));
}

#[test]
fn sixty_old_solves_make_no_backlog_and_are_spot_checked() {
    let mut scenario = Scenario::built_in(Some("neetcode150"), Level::Strong, 45);
    let old = old_solves(&mut scenario, 60, &imported());
    assert_eq!(scenario.plan().backlog, 0);
    let days = scenario.practise_for(12, passes);
    let checks = days
        .iter()
        .map(|day| day.iter().filter(|id| old.contains(id)).count());
    assert_eq!(Vec::from_iter(checks), [0, 0, 1].repeat(4));
    assert!(
        days.iter()
            .all(|day| day.iter().any(|id| !old.contains(id)))
    );
}

#[test]
fn sixty_overdue_passes_still_leave_room_for_a_new_problem_each_day() {
    let mut scenario = Scenario::built_in(Some("neetcode150"), Level::Strong, 45);
    let old = old_solves(&mut scenario, 60, &json!({}));
    scenario.wait(30);
    for day in scenario.practise_for(7, passes) {
        assert!(day.iter().any(|id| !old.contains(id)) && day.iter().any(|id| old.contains(id)));
    }
}

#[test]
fn a_known_block_unlocks_its_problem_until_that_is_taken_back() {
    let mut scenario = Scenario::small();
    let locks = |scenario: &Scenario| scenario.ask(|it| it.status("sum").unwrap().locked_behind);
    mark(&mut scenario, "xor", true);
    assert!(!scenario.offers("xor") && locks(&scenario).is_empty());
    mark(&mut scenario, "xor", false);
    assert_eq!(locks(&scenario), ["xor"]);
}

#[test]
fn a_failure_brings_back_a_block_that_was_only_said_to_be_known() {
    let mut scenario = Scenario::small();
    mark(&mut scenario, "xor", true);
    scenario.wait(1);
    scenario.attempt("sum", json!({"outcome": "gave_up", "seconds": 60}));
    assert_eq!(scenario.today()[0], "xor");
}

#[test]
fn a_passed_spot_check_waits_a_month_and_a_failed_one_brings_the_next_sooner() {
    let checks_in_four_days = |fields: Value| {
        let mut scenario = Scenario::large();
        let known = Vec::from_iter((20..40).map(|n| format!("p{n}")));
        for drill in &known {
            mark(&mut scenario, drill, true);
        }
        scenario.settings.minutes = 50;
        scenario.wait(1);
        scenario.practise_for(4, |entry, attempts| {
            match known.contains(&entry.id) && attempts == 0 {
                true => fields.clone(),
                false => json!({}),
            }
        });
        let checked = known
            .iter()
            .map(|id| scenario.status(id))
            .filter(|it| it.claim.is_none());
        Vec::from_iter(checked.map(|it| it.due > scenario.in_days(20)))
    };
    assert_eq!(checks_in_four_days(json!({})), [true]);
    assert_eq!(checks_in_four_days(gave_up()), [false, false]);
}

#[test]
fn with_nothing_new_left_old_solves_fill_the_day_and_known_drills_do_not() {
    let problems = || (0..6).map(|n| problem(&format!("p{n}"), 10, &[]));
    let (mut solved, mut known) = (Scenario::new(problems()), Scenario::new(problems()));
    for entry in problems() {
        solved.attempt(&entry.id, imported());
        mark(&mut known, &entry.id, true);
    }
    solved.wait(1);
    known.wait(1);
    assert_eq!((solved.practise().len(), known.practise().len()), (3, 1));
}
