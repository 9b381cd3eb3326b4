//! Means over many trials, as the manual shows them.

use std::fmt::Write;
use std::ops::Range;

use super::learner::MemoryModel;
use super::trial::{Policy, Setup, Trial};
use crate::level::Level;
use crate::record::Outcome;
use crate::schedule::Course;

const BASELINES: [Policy; 4] = [
    Policy::PlainFsrs,
    Policy::ListOrderFsrs,
    Policy::Random,
    Policy::Released,
];

#[derive(Debug, Clone, Copy, Default)]
pub struct Score {
    /// The chance of solving one interview question.
    pub chance: f64,
    /// The shares of all attempts, and of those at problems, that passed.
    pub passed: f64,
    pub problems_passed: f64,
    /// Of the trials with a range of readiness, the share in which it held the true chance.
    pub range_held: f64,
    pub range_width: f64,
}

pub fn score(course: &Course, policy: Policy, setup: Setup, seeds: Range<u64>) -> Score {
    let [
        mut chances,
        mut passes,
        mut problem_passes,
        mut held,
        mut widths,
    ] = [const { Vec::new() }; 5];
    for seed in seeds {
        let trial = Trial::run(course, policy, setup, seed);
        chances.push(trial.score());
        for attempt in &trial.attempts {
            let passed = f64::from(attempt.outcome == Outcome::Passed);
            passes.push(passed);
            if course
                .find(&attempt.drill)
                .is_some_and(|it| !course.is_block(it))
            {
                problem_passes.push(passed);
            }
        }
        if let Some((holds, width)) = trial.readiness() {
            held.push(f64::from(holds));
            widths.push(width);
        }
    }
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    Score {
        chance: mean(chances),
        passed: mean(passes),
        problems_passed: mean(problem_passes),
        range_held: mean(held),
        range_width: mean(widths),
    }
}

/// The two tables in Markdown. Each cell holds a figure for each of the three models of memory.
pub fn tables(course: &Course, seeds: Range<u64>) -> String {
    let mut policies = String::from(
        "| Days | Level | etude | etude, list only | Plain FSRS | In list order | Random problems | etude 0.1 |\n\
         |---|---|---|---|---|---|---|---|\n",
    );
    let mut ratios = String::from(
        "| Days | Level | Against plain FSRS | Against the best baseline | Attempts passed, % | Problems passed, % | Range held, % | Its width |\n\
         |---|---|---|---|---|---|---|---|\n",
    );
    for days in [42, 180] {
        for level in Level::ALL {
            let scores = |policy| {
                MemoryModel::ALL
                    .map(|model| score(course, policy, Setup { level, model, days }, seeds.clone()))
            };
            let (etude, baselines) = (scores(Policy::Etude), BASELINES.map(scores));
            let percent = |row: [Score; 3], figure: fn(Score) -> f64| {
                row.map(|score| format!("{:.0}", 100.0 * figure(score)))
                    .join(" / ")
            };
            let against = |rows: &[[Score; 3]]| {
                let best =
                    |model: usize| rows.iter().map(|row| row[model].chance).fold(0.0, f64::max);
                [0, 1, 2]
                    .map(|model| format!("{:.2}", etude[model].chance / best(model)))
                    .join(" / ")
            };
            let rows = [etude, scores(Policy::EtudeListOnly)]
                .into_iter()
                .chain(baselines);
            let chances = Vec::from_iter(rows.map(|row| percent(row, |it| it.chance)));
            let others = [
                against(&baselines[..1]),
                against(&baselines),
                percent(etude, |it| it.passed),
                percent(etude, |it| it.problems_passed),
                percent(etude, |it| it.range_held),
                percent(etude, |it| it.range_width),
            ];
            for (text, cells) in [(&mut policies, &chances[..]), (&mut ratios, &others)] {
                writeln!(
                    text,
                    "| {days} | {} | {} |",
                    level.name(),
                    cells.join(" | ")
                )
                .unwrap();
            }
        }
    }
    format!("{policies}\n{ratios}")
}
