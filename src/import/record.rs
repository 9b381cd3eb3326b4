//! Records one attempt for each problem that passed, unless an earlier import did.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use anyhow::Result;
use chrono::TimeDelta;
use uuid::Uuid;

use super::FolderImport;
use super::report::{FileReport, PassedProblem, Recorded, Status};
use super::solution::Solution;
use crate::drill::Json;
use crate::practice::{MAX_CODE_BYTES, Practice};
use crate::record::{Additions, Attempt, ImportRun, Moment, Outcome, Rating};
use crate::schedule::NumberedAttempt;

type Graded<'a> = (Solution<'a>, FileReport);

pub fn record_passes(
    practice: &Practice,
    graded: &[Graded],
    import: &FolderImport,
) -> Result<Vec<PassedProblem>> {
    let mut passes = BTreeMap::<&str, Vec<&Graded>>::new();
    for pass in graded {
        if let (Some(drill), Status::Passed | Status::Slow) = (&pass.1.drill, pass.1.status) {
            passes.entry(drill).or_default().push(pass);
        }
    }
    let run = ImportRun {
        id: Uuid::new_v4().simple().to_string(),
        at: import.now,
    };
    let record_all = || {
        practice.with_schedule(import.now, |history, _| {
            let log = history.log();
            let record = |(&drill, passes): (&&str, &Vec<&Graded>)| {
                let is_at_it = |it: &&NumberedAttempt| it.rated_attempt.attempt.drill == drill;
                let earlier = Vec::from_iter(log.iter().filter(is_at_it));
                record_problem(practice, drill, passes, &earlier, &run, import.dry_run)
            };
            passes.iter().map(record).collect::<Result<Vec<_>>>()
        })?
    };
    if import.dry_run {
        return record_all();
    }
    // Another machine may have imported the same folder.
    practice.sync();
    let problems = practice.store.write(record_all)?;
    if problems.iter().any(|it| it.recorded == Recorded::New) {
        practice.sync_and_back_up(import.now);
    }
    Ok(problems)
}

fn record_problem(
    practice: &Practice,
    drill: &str,
    passes: &[&Graded],
    earlier: &[&NumberedAttempt],
    run: &ImportRun,
    dry_run: bool,
) -> Result<PassedProblem> {
    let falls_short = |file: &FileReport| file.status == Status::Slow || file.broken_rule.is_some();
    let mut ranked = passes.to_vec();
    ranked.sort_by_key(|(solution, file)| (falls_short(file), Reverse(solution.date)));
    let (solution, file) = ranked[0];
    let (recorded, slow) = (
        earlier_import(practice, passes, earlier)?,
        file.status == Status::Slow,
    );
    if recorded == Recorded::New && !dry_run {
        practice.store.add_attempt(&mut Attempt {
            id: String::new(),
            drill: drill.to_owned(),
            language: Some(solution.language.about().name.to_owned()),
            finished_at: solution.date.unwrap_or_else(|| before(earlier, run.at)),
            outcome: Outcome::Passed,
            seconds: None,
            failed_checks: 0,
            hints: 0,
            rating: Some(if falls_short(file) {
                Rating::Hard
            } else {
                Rating::Good
            }),
            mistakes: Vec::new(),
            code: kept_code(solution),
            saw_solution: false,
            slow,
            away: false,
            interview: false,
            failed_cases: Vec::new(),
            additions: Additions {
                broken_rule: file.broken_rule.clone(),
                import_run: Some(run.clone()),
                imported: true,
                ..Additions::default()
            },
        })?;
    }
    Ok(PassedProblem {
        drill: drill.to_owned(),
        path: file.path.clone(),
        slow,
        broken_rule: file.broken_rule.clone(),
        date: solution.date,
        recorded,
    })
}

/// An undone import holds back only the same code, since it may have been of the wrong folder.
fn earlier_import(
    practice: &Practice,
    passes: &[&Graded],
    earlier: &[&NumberedAttempt],
) -> Result<Recorded> {
    let mut recorded = Recorded::New;
    for numbered in earlier {
        let attempt = numbered.rated_attempt.attempt;
        if !attempt.additions.imported {
            continue;
        }
        if !numbered.undone {
            return Ok(Recorded::Before);
        }
        let code = practice.store.attempt(&attempt.id)?.code;
        if passes.iter().any(|(it, _)| kept_code(it) == code) {
            recorded = Recorded::Undone;
        }
    }
    Ok(recorded)
}

/// The date of a solution that has none. It must not pass for newer than any practice of its drill.
fn before(earlier: &[&NumberedAttempt], now: Moment) -> Moment {
    let counted = earlier.iter().filter(|it| !it.undone);
    let first = counted.map(|it| it.rated_attempt.attempt.finished_at).min();
    first.map_or(now, |first| now.min(first - TimeDelta::days(1)))
}

fn kept_code(solution: &Solution) -> Option<String> {
    Some(solution.kept_code()).filter(|code| Json::of(code).as_str().len() <= MAX_CODE_BYTES)
}
