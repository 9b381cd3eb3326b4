//! Means over many trials, as the manual shows them.

use std::fmt::Write;
use std::ops::Range;

use super::learner::MemoryModel;
use super::trial::{Policy, Trial};
use crate::record::Outcome;
use crate::schedule::Course;

#[derive(Debug, Clone, Copy)]
pub struct Score {
    pub solvable: f64,
    /// The share of problem attempts that passed.
    pub passed: f64,
}

pub fn score(
    course: &Course,
    policy: Policy,
    model: MemoryModel,
    days: u32,
    seeds: Range<u64>,
) -> Score {
    let (mut solvable, mut passed, mut tried) = (0.0, 0, 0);
    for seed in seeds.clone() {
        let trial = Trial::run(course, policy, model, days, seed);
        solvable += trial.solvable();
        for attempt in &trial.attempts {
            if course
                .find(&attempt.drill)
                .is_some_and(|d| !course.is_block(d))
            {
                tried += 1;
                passed += u32::from(attempt.outcome == Outcome::Passed);
            }
        }
    }
    Score {
        solvable: solvable / seeds.count() as f64,
        passed: f64::from(passed) / f64::from(tried),
    }
}

/// The table in Markdown. Each cell holds a figure for each of the three models of memory.
pub fn table(course: &Course, seeds: Range<u64>) -> String {
    let cell = |figures: [String; 3]| figures.join(" / ");
    let mut text = String::from(
        "| Days | Policy | Problems solvable | Against plain FSRS | Problem attempts passed |\n\
         |---|---|---|---|---|\n",
    );
    for days in [42, 180] {
        let scores = |policy| {
            MemoryModel::ALL.map(|model| score(course, policy, model, days, seeds.clone()))
        };
        let plain = scores(Policy::PlainFsrs);
        for (name, row) in [
            ("Random problems", scores(Policy::Random)),
            ("Plain FSRS", plain),
            ("etude", scores(Policy::Etude)),
            ("etude, list only", scores(Policy::EtudeListOnly)),
        ] {
            let solvable = cell(row.map(|score| format!("{:.1}", score.solvable)));
            let ratios =
                cell([0, 1, 2].map(|i| format!("{:.2}×", row[i].solvable / plain[i].solvable)));
            let passed = cell(row.map(|score| format!("{:.0}%", 100.0 * score.passed)));
            writeln!(
                text,
                "| {days} | {name} | {solvable} | {ratios} | {passed} |"
            )
            .unwrap();
        }
    }
    text
}
