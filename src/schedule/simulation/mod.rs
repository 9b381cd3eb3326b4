//! Compares the scheduler with simpler policies, on made-up learners and the built-in drills.

mod learner;
mod table;
mod trial;

use std::ops::Range;

use learner::MemoryModel;
use table::{score, table};
use trial::{Policy, Trial};

use super::{Course, History, PlanRequest, Schedule};
use crate::catalogue::Catalogue;
use crate::record::Record;

/// The policy was tuned on seeds below 2000.
const UNTUNED_SEEDS: Range<u64> = 5000..5200;

#[test]
fn etude_beats_plain_fsrs_under_each_memory() {
    const DAYS: u32 = 42;
    let (course, seeds) = (built_in(), UNTUNED_SEEDS.start..UNTUNED_SEEDS.start + 12);
    // Twelve seeds show only a clear loss; the table has the figures.
    const MARGIN: f64 = 1.2;
    for model in MemoryModel::ALL {
        let [etude, plain] = [Policy::Etude, Policy::PlainFsrs]
            .map(|policy| score(&course, policy, model, DAYS, seeds.clone()));
        let ahead = etude.solvable > MARGIN * plain.solvable;
        assert!(
            ahead && etude.passed > 0.5,
            "{model:?}: {etude:?}, {plain:?}"
        );
    }
}

#[test]
fn a_trial_takes_the_drills_that_a_replay_of_its_history_offers() {
    let course = built_in();
    let trial = Trial::run(&course, Policy::Etude, MemoryModel::HalfLife, 20, 0);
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
#[ignore = "takes a minute, and prints the table of docs/scheduling.md"]
fn print_the_table() {
    let course = built_in();
    println!(
        "{} drills, {} seeds",
        course.entries.len(),
        UNTUNED_SEEDS.count()
    );
    println!("{}", table(&course, UNTUNED_SEEDS));
}

fn built_in() -> Course {
    let no_own_drills = tempfile::tempdir().unwrap();
    Course::of(&Catalogue::load(no_own_drills.path()))
}
