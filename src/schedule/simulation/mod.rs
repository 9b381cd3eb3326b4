//! Compares the scheduler with simpler policies, on made-up learners and the NeetCode 150.

mod learner;
mod released;
mod table;
mod trial;

use std::ops::Range;

use learner::MemoryModel;
use table::{score, tables};
use trial::{Policy, Setup, Trial};

use super::tests::built_in_course;
use super::{History, PlanRequest, Schedule};
use crate::level::Level;
use crate::record::Record;

/// The policy was tuned on seeds below 2000.
const UNTUNED_SEEDS: Range<u64> = 5000..5100;

const LIST: Option<&str> = Some("neetcode150");

#[test]
fn etude_beats_plain_fsrs_and_its_range_of_readiness_holds() {
    // A few seeds show only a clear loss; the tables have the figures.
    const MARGINS: [f64; 3] = [1.2, 1.1, 1.0];
    let (course, seeds) = (
        built_in_course(LIST),
        UNTUNED_SEEDS.start..UNTUNED_SEEDS.start + 10,
    );
    let mut held = Vec::new();
    for (level, margin) in Level::ALL.into_iter().zip(MARGINS) {
        for model in MemoryModel::ALL {
            let setup = Setup {
                level,
                model,
                days: 42,
            };
            let [etude, plain] = [Policy::Etude, Policy::PlainFsrs]
                .map(|policy| score(&course, policy, setup, seeds.clone()));
            let ahead = etude.chance > margin * plain.chance;
            assert!(
                ahead && etude.passed > 0.5,
                "{setup:?}: {etude:?}, {plain:?}"
            );
            held.push(etude.range_held);
        }
    }
    assert!(
        held.iter().sum::<f64>() >= 0.8 * held.len() as f64,
        "{held:?}"
    );
}

#[test]
fn a_trial_takes_the_drills_that_a_replay_of_its_history_offers() {
    let course = built_in_course(LIST);
    let setup = Setup {
        level: Level::Rusty,
        model: MemoryModel::HalfLife,
        days: 20,
    };
    let trial = Trial::run(&course, Policy::Etude, setup, 0);
    let request = PlanRequest {
        topic: None,
        more: true,
    };
    let mut records = Vec::new();
    for attempt in &trial.attempts {
        let history = History::new(&course, &records);
        let plan = Schedule::new(&history, &trial.settings(), attempt.finished_at).plan(&request);
        assert_eq!(
            plan.drills[0].drill, attempt.drill,
            "attempt {}",
            attempt.id
        );
        records.push(Record::Attempt(attempt.clone()));
    }
    assert!(records.len() >= 15);
}

#[test]
#[ignore = "takes minutes, and prints the tables of docs/simulation.md"]
fn print_the_tables() {
    println!("{}", tables(&built_in_course(LIST), UNTUNED_SEEDS));
}
