//! `etude plan`, `suspend` and `unsuspend`.

use serde_json::{Value, json};

use crate::support::Home;

const DRILL: &str = "shortest-path-to-get-all-keys";

fn problems_planned(home: &Home) -> Value {
    home.json(&["plan"])["problems"]["total"].clone()
}

#[test]
fn plan_saves_the_date_and_minutes_and_forecasts_up_to_the_date() {
    let home = Home::new();
    let forecast = home.json(&["plan", "--date", "2026-03-12", "--minutes", "45"]);
    assert_eq!(forecast["minutes"], 45);
    assert_eq!(forecast["until"], "2026-03-11");
    let weeks = forecast["weeks"].as_array().unwrap();
    assert_eq!(
        weeks.iter().map(|week| &week["days"]).collect::<Vec<_>>(),
        [7, 3]
    );
    assert_eq!(home.json(&["config", "interview_date"]), "2026-03-12");
    assert_eq!(home.json(&["plan"]), forecast);

    let text = home.ok(&["plan"]);
    assert!(
        text.contains("in 10 days") && text.contains("estimate"),
        "{text}"
    );
    assert!(
        text.lines().all(|line| line.chars().count() <= 80),
        "{text}"
    );
}

#[test]
fn a_bad_date_or_bad_minutes_change_nothing() {
    let home = Home::new();
    home.refuses(
        &["plan", "--minutes", "45", "--date", "2026-03-01"],
        &["past", "2026-03-02"],
    );
    home.refuses(
        &["plan", "--minutes", "45", "--date", "2026-02-30"],
        &["YYYY-MM-DD"],
    );
    for minutes in ["0", "-5", "1441", "soon"] {
        home.refuses(
            &["plan", "--date", "2026-04-01", "--minutes", minutes],
            &["1 to 1440"],
        );
    }
    assert!(!home.path("config.toml").exists());
}

#[test]
fn a_date_is_taken_as_typed_and_stored_in_one_form() {
    for command in [
        &["plan", "--date", "2026-4-1"][..],
        &["plan", "--date", "April 1, 2026"],
        &["plan", "--date", "1", "Apr", "2026"],
        &["config", "interview_date", "2026/04/01"],
    ] {
        let home = Home::new();
        home.ok(command);
        assert_eq!(
            home.read("config.toml"),
            "interview_date = \"2026-04-01\"\n"
        );
    }
    let home = Home::new();
    for command in [["plan", "--date"], ["config", "interview_date"]] {
        let with = |date| [command[0], command[1], date];
        home.refuses(
            &with("03/04/2027"),
            &["ambiguous", "2027-03-04", "2027-04-03"],
        );
        home.refuses(&with("1 March 27"), &["four digits"]);
    }
    assert!(!home.path("config.toml").exists());
}

#[test]
fn a_date_that_has_passed_is_reported_and_ignored() {
    let home = Home::new();
    home.ok(&["plan", "--date", "2026-03-02"]);
    home.set_now("2026-03-03T09:00:00+01:00");
    assert!(home.ok(&["plan"]).contains("has passed"));
    assert_eq!(home.json(&["plan"])["weeks"].as_array().unwrap().len(), 8);
}

#[test]
fn a_suspended_drill_is_out_of_the_plan_until_it_is_let_back() {
    let home = Home::new();
    home.ok(&["plan", "--date", "2026-03-03"]);
    let total = problems_planned(&home).as_u64().unwrap();
    for _ in 0..2 {
        assert_eq!(
            home.json(&["suspend", "864"]),
            json!({"drill": DRILL, "suspended": true})
        );
    }
    assert_eq!(problems_planned(&home), total - 1);

    home.ok(&["unsuspend", DRILL]);
    assert_eq!(problems_planned(&home), total);
    home.refuses(&["suspend", "no-such-drill"], &["nearest"]);
}
