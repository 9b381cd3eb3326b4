//! `etude stats` and `etude report`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use chrono::NaiveDate;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::{Context, DRILL, Exit};
use crate::atomic;
use crate::catalogue::Drill;
use crate::schedule::{ClaimKind, History, Review, ReviewResult, Schedule};
use crate::view;

/// Show your streak, recall, pace, weak spots and coming load
#[derive(Args)]
#[command(after_help = "Examples:
  etude stats
  etude stats grid-bfs    one drill's forgetting curve")]
pub struct Stats {
    #[arg(help = DRILL)]
    drill: Option<String>,
}

/// Write your progress and past code as one HTML page
#[derive(Args)]
#[command(after_help = "Examples:\n  etude report\n  etude report --output ~/progress.html")]
pub struct Report {
    /// Where to write the page
    #[arg(long, value_name = "FILE", default_value = "etude-report.html")]
    output: PathBuf,
}

#[derive(Serialize)]
struct OfDrill<'a> {
    drill: &'a str,
    attempts: u32,
    days_practised: usize,
    streak: u32,
    due: Option<NaiveDate>,
    stability: Option<f32>,
    difficulty: Option<f32>,
    recall: Option<f32>,
    result: Option<ReviewResult>,
    claim: Option<ClaimKind>,
    best_seconds: Option<u32>,
    reviews: Vec<&'a Review<'a>>,
}

impl Stats {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            let catalogue = practice.catalogue;
            let drill = self.drill.map(|name| practice.find(&name)).transpose()?;
            practice.sync();
            practice.with_schedule(context.now, |history, schedule| {
                if let Some(drill) = drill {
                    return of_drill(context, drill, history, schedule);
                }
                let stats = schedule.stats(&schedule.reviews(), context.now);
                context.present(&stats, |width| view::stats(&stats, catalogue, width))
            })?
        })
    }
}

impl Report {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let path = path::absolute(&self.output).context("give --output the name of a file")?;
        let shown = path.display().to_string();
        ensure!(
            may_replace(&path),
            "{shown} is there already and is not a report of etude's; give --output another name, or \
             remove the file"
        );
        context.browse(|practice| {
            practice.sync();
            let code_of = |id: &str| Ok(practice.store.attempt(id)?.code);
            let page = practice.with_schedule(context.now, |history, schedule| {
                let reviews = schedule.reviews();
                let report = view::HtmlReport {
                    catalogue: practice.catalogue,
                    drills: &practice.drills(),
                    course: history.course(),
                    schedule,
                    stats: &schedule.stats(&reviews, context.now),
                    reviews: &reviews,
                    sheet: &practice.sheet_of(schedule)?,
                    code: &view::past_code_for_report(&history.log(), code_of)?,
                };
                anyhow::Ok(report.html())
            })??;
            atomic::replace(&path, page.as_bytes()).with_context(|| {
                format!("cannot write {shown}; give --output a file in a folder that is writable")
            })?;
            context.answer(&json!({"path": shown}), || {
                format!("Wrote {shown}. Open it in a browser.")
            })
        })
    }
}

fn of_drill(
    context: &Context,
    drill: &Drill,
    history: &History,
    schedule: &Schedule,
) -> Result<Exit> {
    let id = &drill.id;
    let status = schedule.status(id).with_context(|| {
        format!(
            "{id} is not on your list, so it has no schedule; `etude log {id}` has its attempts"
        )
    })?;
    let reviews = schedule.reviews();
    let own = history.practice().into_iter();
    let mut days = Vec::from_iter(own.filter(|it| it.attempt.drill == *id).map(|it| it.day()));
    days.dedup();
    let json = OfDrill {
        drill: id,
        attempts: status.attempts,
        days_practised: days.len(),
        streak: history.streak(context.now),
        due: status.due,
        stability: status.stability,
        difficulty: status.difficulty,
        recall: status.recall,
        result: status.result,
        claim: status.claim,
        best_seconds: status.best_seconds,
        reviews: reviews.iter().filter(|it| it.drill == id).collect(),
    };
    context.present(&json, |width| {
        let (curve, today) = (schedule.curve(id, &reviews), schedule.today());
        view::drill_stats(drill, &status, curve.as_ref(), today, width)
    })
}

/// Only an earlier report or an empty file may be replaced, so that a mistyped name destroys nothing.
fn may_replace(path: &Path) -> bool {
    let Ok(found) = fs::metadata(path) else {
        return true;
    };
    let is_report = || {
        let mut start = Vec::new();
        let read = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
        read.is_ok() && view::is_html_report(&String::from_utf8_lossy(&start))
    };
    found.is_file() && (found.len() == 0 || is_report())
}
