use super::*;

fn practised_at(instants: &[&str]) -> Scenario {
    let mut scenario = Scenario::small();
    for instant in instants {
        scenario.now = at(instant);
        scenario.pass(&["xor"]);
    }
    scenario
}

fn streak(scenario: &Scenario, now: &str) -> u32 {
    scenario.history().streak(at(now))
}

#[test]
fn a_day_rolls_over_at_four_by_the_records_own_offset() {
    for (instant, day) in [
        ("2027-01-05T00:30:00+01:00", "2027-01-04"),
        ("2027-01-05T03:59:59+01:00", "2027-01-04"),
        ("2027-01-05T04:00:00+01:00", "2027-01-05"),
        ("2027-01-05T03:00:00Z", "2027-01-04"),
        ("2027-01-05T04:00:00+14:00", "2027-01-05"),
        ("2027-01-05T03:59:00-12:00", "2027-01-04"),
        ("1969-12-31T03:00:00Z", "1969-12-30"),
    ] {
        assert_eq!(day_of(at(instant)).to_string(), day, "{instant}");
    }
}

#[test]
fn practice_after_midnight_belongs_to_the_evening_before() {
    let scenario = practised_at(&["2027-01-04T23:00:00+01:00", "2027-01-05T01:00:00+01:00"]);
    assert_eq!(scenario.history().days_practised(), 1);
    assert_eq!(scenario.plan().minutes_spent, 8);
    assert_eq!(
        scenario.status("xor").due.unwrap().to_string(),
        "2027-01-06"
    );
}

#[test]
fn a_streak_ends_today_or_yesterday() {
    let days = ["01", "03", "04"].map(|day| format!("2027-01-{day}T09:00:00Z"));
    let scenario = practised_at(&days.each_ref().map(String::as_str));
    assert_eq!(streak(&scenario, "2027-01-04T10:00:00Z"), 2);
    assert_eq!(streak(&scenario, "2027-01-06T03:59:00Z"), 2);
    assert_eq!(streak(&scenario, "2027-01-06T04:00:00Z"), 0);
    assert_eq!(streak(&Scenario::small(), "2027-01-04T10:00:00Z"), 0);
}

#[test]
fn daylight_saving_neither_loses_nor_doubles_a_day() {
    let spring = practised_at(&["2027-03-27T04:10:00+01:00", "2027-03-28T04:05:00+02:00"]);
    assert_eq!(streak(&spring, "2027-03-28T12:00:00+02:00"), 2);
    assert!((spring.status("xor").stability.unwrap() - 7.315301).abs() < 1e-3);
    let autumn = practised_at(&["2027-10-30T04:10:00+02:00", "2027-10-31T03:50:00+01:00"]);
    assert_eq!(streak(&autumn, "2027-10-31T12:00:00+01:00"), 1);
    assert_eq!(autumn.status("xor").stability, Some(2.3065));
}

#[test]
fn the_date_line_does_not_break_a_streak() {
    let skipping = practised_at(&["2027-01-04T20:00:00-08:00", "2027-01-06T09:00:00+11:00"]);
    assert_eq!(streak(&skipping, "2027-01-06T10:00:00+11:00"), 2);

    let mut repeating = practised_at(&["2027-01-05T09:00:00+11:00", "2027-01-06T05:00:00+11:00"]);
    repeating.now = at("2027-01-05T20:00:00-08:00");
    assert_eq!(repeating.history().streak(repeating.now), 2);
    assert_eq!(repeating.status("xor").recall, Some(1.0));
    assert!(!repeating.offers("xor") && !repeating.today().is_empty());
}

#[test]
fn a_clock_set_back_keeps_the_schedule() {
    let mut scenario = practised_at(&["2027-01-14T09:00:00Z"]);
    let before = scenario.status("xor");
    scenario.now = at("2027-01-04T09:00:00Z");
    assert_eq!(scenario.status("xor"), before);
    assert!(!scenario.practise().is_empty());
    assert_eq!(scenario.history().streak(scenario.now), 1);
    scenario.pass(&["xor"]);
    assert!(scenario.status("xor").stability > before.stability);
}

#[test]
fn an_attempt_dated_years_ahead_does_not_hide_its_drill() {
    let mut scenario = practised_at(&["2037-01-04T09:00:00Z", "2027-01-04T09:00:00Z"]);
    assert_eq!(scenario.status("xor").attempts, 2);
    scenario.wait(2);
    assert!(scenario.offers("xor"));
}

#[test]
fn an_interview_in_the_past_changes_nothing() {
    let mut scenario = Scenario::large();
    scenario.practise();
    let yesterday = scenario.in_days(0);
    scenario.wait(1);
    let seen = |scenario: &Scenario| {
        (
            scenario.plan(),
            scenario.ask(|schedule| schedule.forecast().weeks),
        )
    };
    let before = seen(&scenario);
    scenario.settings.interview = yesterday;
    assert_eq!(seen(&scenario), before);
}

#[test]
fn the_ends_of_the_calendar_are_safe() {
    let ends = ["0000-01-01T00:00:00+23:59", "9999-12-31T23:59:00-23:59"];
    let mut scenario = practised_at(&ends);
    let (drill, until) = ("bfs".to_owned(), NaiveDate::MAX);
    scenario.decide(DecisionKind::Skip { drill, until });
    for (now, interview) in ends.into_iter().zip([NaiveDate::MAX, NaiveDate::MIN]) {
        (scenario.now, scenario.settings.interview) = (at(now), Some(interview));
        assert!((0.0..=1.0).contains(&scenario.status("xor").recall.unwrap()));
        assert!(!scenario.today().is_empty());
        assert!(scenario.ask(|schedule| schedule.forecast().weeks.len()) <= 52);
    }
}
