//! `etude plan`, `suspend` and `unsuspend`.

use anyhow::{Result, ensure};
use clap::{ArgAction, Args};
use serde_json::json;

use super::{Context, DRILL, Exit};
use crate::config::{self, Key};
use crate::schedule::day_of;
use crate::view;

/// Set the interview date and the minutes a day, and forecast what fits
#[derive(Args)]
#[command(after_help = "Examples:
  etude plan --date 2027-03-01 --minutes 45
  etude plan                             only the forecast
  etude config interview_date --unset")]
pub struct Plan {
    /// The day of the interview, such as 2027-03-01 or 1 March 2027
    #[arg(long, num_args = 1..=3, action = ArgAction::Set)]
    date: Option<Vec<String>>,
    /// The minutes of practice a day
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    minutes: Option<String>,
}

/// Leave a drill out of every plan
#[derive(Args)]
#[command(after_help = "Example:\n  etude suspend bitmask-dp")]
pub struct Suspend {
    #[arg(help = DRILL)]
    drill: String,
}

/// Let a suspended drill back into the plan
#[derive(Args)]
#[command(after_help = "Example:\n  etude unsuspend bitmask-dp")]
pub struct Unsuspend {
    #[arg(help = DRILL)]
    drill: String,
}

impl Plan {
    pub fn run(self, mut context: Context) -> Result<Exit> {
        // A date with spaces may come without quotes, as several arguments.
        let date = self.date.map(|words| words.join(" "));
        let given = [(Key::InterviewDate, &date), (Key::Minutes, &self.minutes)];
        let changes = given
            .iter()
            .filter_map(|(key, typed)| Some((*key, typed.as_deref()?)));
        for (key, typed) in changes.clone() {
            key.assign(typed, &mut context.config)?;
        }
        if let Some(date) = date.as_ref().and(context.config.interview_date) {
            let today = day_of(context.now);
            ensure!(
                date >= today,
                "{date} is in the past; give a date from {today} on"
            );
        }
        context.browse(|practice| {
            practice.sync();
            let forecast =
                practice.with_schedule(context.now, |_, schedule| schedule.forecast())?;
            // Saved last, so that a command that fails changes nothing.
            for (key, typed) in changes {
                config::set(&context.folders.config_file, key, typed)?;
            }
            context.present(&forecast, |width| view::forecast(&forecast, width))
        })
    }
}

impl Suspend {
    pub fn run(self, context: &Context) -> Result<Exit> {
        set_suspended(context, &self.drill, true)
    }
}

impl Unsuspend {
    pub fn run(self, context: &Context) -> Result<Exit> {
        set_suspended(context, &self.drill, false)
    }
}

fn set_suspended(context: &Context, name: &str, suspended: bool) -> Result<Exit> {
    context.practise(|practice| {
        let drill = practice.catalogue.find(name)?;
        practice.suspend(drill, suspended, context.now)?;
        let id = &drill.id;
        context.answer(&json!({"drill": id, "suspended": suspended}), || {
            if suspended {
                format!("Suspended {id}. `etude unsuspend {id}` lets it back in.")
            } else {
                format!("{id} is back in the plan.")
            }
        })
    })
}
