//! Shares the solutions out among threads, and leaves out those that a later submission settles.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::num::NonZero;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use anyhow::Result;

use super::grader::Grader;
use super::report::{FileReport, Status};
use super::solution::{Evidence, Solution};
use super::submissions::{is_in_a_series, order};
use crate::lang::Toolchains;
use crate::process::threads::spawn_scoped;

/// Each solution may take half a gigabyte.
const MOST_THREADS: usize = 8;
/// A batch makes its problem's cases once. A longer one would leave the other threads idle.
const LONGEST_BATCH: usize = 12;

pub struct Graded<'a> {
    pub finished: Vec<(Solution<'a>, FileReport)>,
    /// How many are left, after a cancellation. No problem is partly among the finished.
    pub unfinished: usize,
}

pub fn grade_all<'a>(
    mut solutions: Vec<Solution<'a>>,
    tools: &Toolchains,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Graded<'a>> {
    solutions.sort_by_cached_key(|it| {
        let folder = series(it).map(Path::to_owned);
        (&it.candidates[0].drill.id, folder, Reverse(order(&it.path)))
    });
    let (total, done) = (solutions.len(), AtomicUsize::new(0));
    let mut reports = vec![None; total];
    let queue = Mutex::new(batches(&solutions, &mut reports).into_iter());
    let next = || queue.lock().ok()?.next();
    progress(0, total);
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    thread::scope(|scope| {
        for _ in 0..threads.min(MOST_THREADS) {
            spawn_scoped(scope, || {
                while let Some((batch, reports)) = next() {
                    let step = || progress(done.fetch_add(1, Ordering::Relaxed) + 1, total);
                    grade_batch(batch, reports, tools, step);
                }
            })?;
        }
        anyhow::Ok(())
    })?;
    let left = solutions.iter().zip(&reports).filter(|it| it.1.is_none());
    let drills = left.flat_map(|(solution, _)| &solution.candidates);
    let open = HashSet::<String>::from_iter(drills.map(|it| it.drill.id.clone()));
    let all = solutions.into_iter().zip(reports);
    let finished = Vec::from_iter(all.filter_map(|(solution, report)| {
        let is_open = |it: &FileReport| it.drill.as_ref().is_some_and(|id| open.contains(id));
        Some((solution, report.filter(|it| !is_open(it))?))
    }));
    Ok(Graded {
        unfinished: total - finished.len(),
        finished,
    })
}

/// The folder of a submission, where a tool saved them all.
fn series<'s>(solution: &'s Solution) -> Option<&'s Path> {
    let is_one = is_in_a_series(&solution.path) && solution.evidence != Evidence::Function;
    solution.path.parent().filter(|_| is_one)
}

type Batch<'s, 'a> = (&'s [Solution<'a>], &'s mut [Option<FileReport>]);

/// Runs of solutions to one problem, each with the place for its reports. No series is split.
fn batches<'s, 'a>(
    mut solutions: &'s [Solution<'a>],
    mut reports: &'s mut [Option<FileReport>],
) -> Vec<Batch<'s, 'a>> {
    let mut batches = Vec::new();
    while let Some(first) = solutions.first() {
        let goes_on = |&at: &usize| {
            let (last, next) = (&solutions[at - 1], &solutions[at]);
            let is_series = series(next).is_some() && series(next) == series(last);
            next.candidates[0].drill.id == first.candidates[0].drill.id
                && (at < LONGEST_BATCH || is_series)
        };
        let length = 1 + (1..solutions.len()).take_while(goes_on).count();
        let batch = solutions.split_off(..length);
        batches.extend(batch.zip(reports.split_off_mut(..length)));
    }
    batches
}

/// A series comes newest first, and ends at its first submission that is right and fast.
fn grade_batch(
    batch: &[Solution],
    reports: &mut [Option<FileReport>],
    tools: &Toolchains,
    step: impl Fn(),
) {
    let (mut grader, mut settled) = (Grader::new(tools), None);
    for (solution, place) in batch.iter().zip(reports) {
        if tools.cancel.check().is_err() {
            return;
        }
        let report = if settled.is_some() && settled == series(solution) {
            FileReport::new(&solution.path, Status::Superseded, "a later one passed")
                .at(&solution.candidates[0].drill.id)
        } else {
            grader.grade(solution)
        };
        if report.status == Status::Passed {
            settled = series(solution);
        } else if tools.cancel.check().is_err() {
            return;
        }
        *place = Some(report);
        step();
    }
}
