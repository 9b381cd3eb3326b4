use super::*;
use crate::catalogue::Catalogue;

fn forecast(diary: &Diary) -> Forecast {
    diary.ask(|schedule| schedule.forecast())
}

#[test]
fn a_forecast_adds_up() {
    let mut diary = Diary::large();
    diary.pass(&["b0"]);
    diary.settings.interview = diary.in_days(17);
    let forecast = forecast(&diary);
    assert_eq!(Some(forecast.until), diary.in_days(16));
    let sum = |part: fn(&Week) -> u32| forecast.weeks.iter().map(part).sum::<u32>() as usize;
    assert_eq!((forecast.weeks.len(), sum(|week| week.days)), (3, 17));
    assert!((17 * 25..=17 * 30).contains(&sum(|week| week.minutes)));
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
    let mut diary = Diary::large();
    diary.settings.interview = diary.in_days(30);
    let needed = forecast(&diary).minutes_needed.unwrap();
    diary.settings.minutes = needed - 5;
    assert!(!forecast(&diary).left_out.is_empty());
    diary.settings.minutes = needed;
    let roomy = forecast(&diary);
    assert_eq!(
        (roomy.left_out.len(), roomy.minutes_needed),
        (0, Some(needed))
    );

    diary.settings.interview = diary.in_days(0);
    assert_eq!(forecast(&diary).minutes_needed, None);
}

#[test]
fn a_forecast_leaves_out_what_is_suspended_or_out_of_focus() {
    let mut diary = Diary::small();
    diary.settings.focus = vec!["bits".into()];
    diary.suspend("mask", true);
    let forecast = forecast(&diary);
    assert_eq!((forecast.blocks.total, forecast.problems.total), (1, 1));
    assert_eq!((forecast.left_out.len(), forecast.weeks.len()), (0, 8));
}

#[test]
fn a_mock_asks_unseen_or_long_unseen_problems_that_fit() {
    let mut diary = Diary::small();
    let any = Mock {
        minutes: 45,
        topic: None,
        difficulty: None,
        seed: 0,
    };
    let asked = |diary: &Diary, mock: Mock| {
        diary.ask(|s| {
            s.mock(&mock)
                .iter()
                .map(|entry| entry.id.clone())
                .collect::<Vec<_>>()
        })
    };
    let (topic, difficulty) = (Some("bits"), Some(Difficulty::Easy));
    assert_eq!(asked(&diary, any), ["keys", "sum"]);
    assert_eq!(asked(&diary, Mock { topic, ..any }), ["sum"]);
    assert_eq!(asked(&diary, Mock { difficulty, ..any }), ["keys"]);
    assert_eq!(asked(&diary, Mock { minutes: 5, ..any }), ["keys"]);
    diary.pass(&["keys"]);
    diary.wait(29);
    assert_eq!(asked(&diary, any), ["sum"]);
    diary.wait(1);
    assert_eq!(asked(&diary, any), ["keys", "sum"]);
    assert_eq!(asked(&diary, Mock { minutes: 25, ..any }), ["sum"]);
    let large = Diary::large();
    assert_ne!(asked(&large, any), asked(&large, Mock { seed: 1, ..any }));
}

#[test]
fn a_mock_has_one_easy_problem_unless_easy_ones_are_asked_for() {
    let no_own_drills = tempfile::tempdir().unwrap();
    let course = Course::of(&Catalogue::load(no_own_drills.path()));
    let history = History::new(&course, &[]);
    let schedule = Schedule::new(&history, &Settings::default(), Moment::default());
    let easy_ones = |difficulty, seed| {
        let (minutes, topic) = (45, None);
        let asked = schedule.mock(&Mock {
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
