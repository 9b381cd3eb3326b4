//! `etude rate` and `undo`.

use anyhow::Result;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;

use super::{Context, Exit, say};
use crate::practice::Revised;
use crate::schedule::day_of;
use crate::store::Rating;
use crate::text::printable;

/// Override the last attempt's rating
#[derive(Args)]
#[command(after_help = "Example:\n  etude rate hard")]
pub struct Rate {
    #[arg(ignore_case = true, value_parser = rating_parser())]
    rating: Rating,
}

/// Take the last attempt back; its code is kept
#[derive(Args)]
#[command(after_help = "Example:\n  etude undo")]
pub struct Undo;

impl Rate {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let Revised { attempt, due } = practice.rate(self.rating, context.now)?;
            let json = json!({"drill": attempt.drill, "attempt": attempt.id, "rating": self.rating, "due": due});
            context.answer(&json, || {
                let (drill, rating) = (printable(&attempt.drill), self.rating.name());
                format!("Rated {drill} {rating}. {}", say::due(due, day_of(context.now)))
            })
        })
    }
}

impl Undo {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let Revised { attempt, due } = practice.undo(context.now)?;
            let json = json!({"drill": attempt.drill, "attempt": attempt.id, "due": due});
            context.answer(&json, || {
                let (drill, when) = (
                    printable(&attempt.drill),
                    attempt.finished_at.format("%-d %b, %H:%M"),
                );
                let due = say::due(due, day_of(context.now));
                format!("Took back {drill} of {when}.\nIts code is kept. {due}")
            })
        })
    }
}

fn rating_parser() -> impl TypedValueParser<Value = Rating> {
    PossibleValuesParser::new(Rating::ALL.map(Rating::name)).try_map(|name| {
        let named = |rating: &Rating| rating.name().eq_ignore_ascii_case(&name);
        Rating::ALL.into_iter().find(named).ok_or("no such rating")
    })
}
