//! `etude rate`, `undo` and `redo`.

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::{Context, Exit};
use crate::practice::RevisedAttempt;
use crate::record::Rating;
use crate::schedule::day_of;
use crate::view::words;

/// Override the last attempt's rating
#[derive(Args)]
#[command(after_help = "Example:\n  etude rate hard")]
pub struct Rate {
    /// How well you knew it
    #[arg(ignore_case = true, value_parser = rating_parser())]
    rating: Rating,
}

/// Take this machine's last attempt back; its code is kept
#[derive(Args)]
#[command(after_help = "Example:\n  etude undo")]
pub struct Undo;

/// Take the last undo back
#[derive(Args)]
#[command(after_help = "Example:\n  etude redo")]
pub struct Redo;

impl Rate {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let RevisedAttempt { attempt, due, .. } = practice.rate(self.rating, context.now)?;
            let (drill, rating) = (&attempt.drill, self.rating.name());
            let json = json!({"drill": drill, "attempt": attempt.id, "rating": rating, "due": due});
            let due = words::due(due, day_of(context.now));
            context.answer(&json, || format!("{drill} is now rated `{rating}`. {due}"))
        })
    }
}

impl Undo {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let undone = practice.undo(context.now)?;
            let advice = match undone.count {
                1 => format!(
                    "`etude redo` brings it back, and `etude log {} --show` has its code.",
                    undone.attempt.drill
                ),
                _ => "`etude redo` brings it back.".to_owned(),
            };
            report(context, "Took back", &undone, &advice)
        })
    }
}

impl Redo {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context
            .practise(|practice| report(context, "Brought back", &practice.redo(context.now)?, ""))
    }
}

fn report(context: &Context, verb: &str, revised: &RevisedAttempt, advice: &str) -> Result<Exit> {
    let RevisedAttempt {
        attempt,
        due,
        count,
    } = revised;
    let mut json = json!({"drill": attempt.drill, "attempt": attempt.id, "due": due});
    if attempt.additions.imported {
        json["imported"] = json!(count);
    }
    context.answer(&json, || {
        if *count > 1 {
            return format!("{verb} the import of {count} problems.\n{advice}");
        }
        let (drill, when) = (&attempt.drill, attempt.finished_at.format("%-d %b, %H:%M"));
        let due = words::due(*due, day_of(context.now));
        format!("{verb} {drill} of {when}. {due}\n{advice}")
    })
}

pub fn rating_parser() -> impl TypedValueParser<Value = Rating> {
    PossibleValuesParser::new(Rating::ALL.map(Rating::name)).try_map(|name| {
        let named = |rating: &Rating| rating.name().eq_ignore_ascii_case(&name);
        Rating::ALL.into_iter().find(named).ok_or("no such rating")
    })
}
