//! Tests of what no command can reach. The rest of this module is tested through the program.

use std::fs;

use chrono::TimeDelta;
use tempfile::TempDir;

use super::{Practice, StartOptions};
use crate::catalogue::{Catalogue, Drill};
use crate::config::{self, Change, Config, Folders, Key};
use crate::lang::{LANGUAGES, Python};
use crate::record::Moment;
use crate::store::Store;

const PRACTICE: StartOptions = StartOptions {
    language: &Python,
    reason: "",
    interview: false,
    guidance: super::Guidance::Unasked,
};

fn at(minutes: i64) -> Moment {
    Moment::default() + TimeDelta::minutes(minutes)
}

fn with_practice(test: impl for<'a> FnOnce(&Practice<'a>, &'a Drill)) {
    let home = TempDir::new().unwrap();
    let folders = Folders::new(Some(home.path().into()), Some(home.path().into())).unwrap();
    let (catalogue, config) = (Catalogue::load(&folders.drills), Config::default());
    let practice = Practice::new(
        Store::open(&folders.db).unwrap(),
        &catalogue,
        &folders,
        &config,
        at(0),
    );
    test(&practice, catalogue.find("864").unwrap());
}

#[test]
fn keys_keep_the_clock_going_and_a_pause_stops_it() {
    with_practice(|practice, drill| {
        practice.start(drill, PRACTICE, at(0)).unwrap();
        practice.record_activity(at(30)).unwrap();
        assert_eq!(practice.pause(at(60)).unwrap().seconds(at(70)), 3600);
        let resumed = practice.record_activity(at(600)).unwrap();
        assert_eq!(
            (resumed.seconds(at(601)), resumed.state.away),
            (3660, false)
        );
    });
}

#[test]
fn a_mock_interview_starts_afresh_hides_the_title_and_gives_no_help() {
    with_practice(|practice, drill| {
        let earlier = practice.start(drill, PRACTICE, at(0)).unwrap();
        fs::write(&earlier.path, "# mine").unwrap();
        let mock = StartOptions {
            interview: true,
            ..PRACTICE
        };
        let open = practice.start(drill, mock, at(5)).unwrap();
        let shown = format!("{:?}{}", open.path, fs::read_to_string(&open.path).unwrap());
        assert!(!shown.contains(&drill.id) && !shown.contains(&drill.manifest().title));
        assert_eq!(open.seconds(at(5)), 0);
        assert!(practice.hint(at(6)).is_err() && practice.learn(at(6)).is_err());
        assert!(practice.give_up(at(7)).unwrap().0.attempt.interview);
        assert_eq!(fs::read_to_string(earlier.path).unwrap(), "# mine");
    });
}

#[test]
fn a_drill_is_suspended_and_let_back_in_within_one_instant() {
    with_practice(|practice, drill| {
        for suspended in [true, false, true] {
            practice.suspend(drill, suspended, at(0)).unwrap();
            let is = practice.with_schedule(at(0), |_, it| it.status(&drill.id).unwrap().suspended);
            assert_eq!(is.unwrap(), suspended);
        }
    });
}

#[test]
fn the_settings_know_every_language_by_all_of_its_names() {
    let home = TempDir::new().unwrap();
    let file = home.path().join("config.toml");
    for about in LANGUAGES.iter().map(|language| language.about()) {
        for name in about.extensions.iter().chain([&about.name, &about.title]) {
            config::save(&file, &[Change::to(Key::Language, name).unwrap()]).unwrap();
            assert_eq!(Config::load(&file).unwrap().language.unwrap(), about.name);
        }
    }
}
