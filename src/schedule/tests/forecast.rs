use super::*;
use crate::catalogue::Catalogue;

fn forecast(scenario: &Scenario) -> Forecast {
    scenario.ask(|schedule| schedule.forecast())
}

#[test]
fn a_forecast_adds_up() {
    let mut scenario = Scenario::large();
    scenario.pass(&["b0"]);
    scenario.settings.interview = scenario.in_days(17);
    let forecast = forecast(&scenario);
    assert_eq!(Some(forecast.until), scenario.in_days(16));
    let sum =
        |part: fn(&ForecastWeek) -> u32| forecast.weeks.iter().map(part).sum::<u32>() as usize;
    assert_eq!((forecast.weeks.len(), sum(|week| week.days)), (3, 17));
    assert!(
        (17 * 25..=17 * 30).contains(&sum(|week| week.minutes)),
        "{forecast:?}"
    );
    let (blocks, problems) = (forecast.blocks, forecast.problems);
    assert_eq!((blocks.now, blocks.total, problems.total), (1, 20, 40));
    assert_eq!(blocks.covered, 1 + sum(|week| week.new_blocks));
    assert_eq!(problems.covered, sum(|week| week.new_problems));
    assert_eq!(
        forecast.left_out.len(),
        60 - blocks.covered - problems.covered
    );
}

#[test]
fn the_minutes_needed_do_fit_everything() {
    let mut scenario = Scenario::large();
    scenario.settings.interview = scenario.in_days(30);
    let needed = forecast(&scenario).minutes_needed.unwrap();
    scenario.settings.minutes = needed - 5;
    assert!(!forecast(&scenario).left_out.is_empty());
    scenario.settings.minutes = needed;
    let roomy = forecast(&scenario);
    assert_eq!(
        (roomy.left_out.len(), roomy.minutes_needed),
        (0, Some(needed))
    );

    scenario.settings.interview = scenario.in_days(0);
    assert_eq!(forecast(&scenario).minutes_needed, None);
}

#[test]
fn a_forecast_leaves_out_what_is_suspended_or_out_of_focus() {
    let mut scenario = Scenario::small();
    scenario.settings.focus = vec!["bits".into()];
    scenario.suspend("mask", true);
    let forecast = forecast(&scenario);
    assert_eq!((forecast.blocks.total, forecast.problems.total), (1, 1));
    assert_eq!((forecast.left_out.len(), forecast.weeks.len()), (0, 8));
}

#[test]
fn a_mock_asks_unseen_or_long_unseen_problems_that_fit() {
    let mut scenario = Scenario::small();
    let any = MockRequest {
        minutes: 45,
        topic: None,
        difficulty: None,
        seed: 0,
    };
    let asked = |scenario: &Scenario, mock: MockRequest| {
        scenario.ask(|s| {
            s.mock(&mock)
                .iter()
                .map(|entry| entry.id.clone())
                .collect::<Vec<_>>()
        })
    };
    let (topic, difficulty) = (Some("bits"), Some(Difficulty::Easy));
    assert_eq!(asked(&scenario, any), ["keys", "sum"]);
    assert_eq!(asked(&scenario, MockRequest { topic, ..any }), ["sum"]);
    assert_eq!(
        asked(&scenario, MockRequest { difficulty, ..any }),
        ["keys"]
    );
    assert_eq!(
        asked(&scenario, MockRequest { minutes: 5, ..any }),
        ["keys"]
    );
    scenario.pass(&["keys"]);
    scenario.wait(29);
    assert_eq!(asked(&scenario, any), ["sum"]);
    scenario.wait(1);
    assert_eq!(asked(&scenario, any), ["keys", "sum"]);
    assert_eq!(
        asked(&scenario, MockRequest { minutes: 25, ..any }),
        ["sum"]
    );
    let large = Scenario::large();
    assert_ne!(
        asked(&large, any),
        asked(&large, MockRequest { seed: 1, ..any })
    );
}

#[test]
fn a_mock_has_one_easy_problem_unless_easy_ones_are_asked_for() {
    let no_own_drills = tempfile::tempdir().unwrap();
    let course = Course::of(&Catalogue::load(no_own_drills.path()));
    let history = History::new(&course, &[]);
    let schedule = Schedule::new(&history, &Settings::default(), Moment::default());
    let easy_ones = |difficulty, seed| {
        let (minutes, topic) = (45, None);
        let asked = schedule.mock(&MockRequest {
            minutes,
            topic,
            difficulty,
            seed,
        });
        asked
            .iter()
            .filter(|it| it.difficulty == Some(Difficulty::Easy))
            .count()
    };
    for seed in 0..20 {
        assert!(easy_ones(None, seed) <= 1 && easy_ones(Some(Difficulty::Easy), seed) > 3);
    }
}
