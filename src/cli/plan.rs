//! `etude plan`, `suspend` and `unsuspend`.

use anyhow::{Result, ensure};
use clap::{ArgAction, Args};
use serde_json::json;

use super::{Context, DRILL, Exit};
use crate::catalogue::Catalogue;
use crate::config::{self, Change, Key};
use crate::schedule::day_of;
use crate::view;

/// Set your level, list, goals, date and minutes, and forecast what fits
#[derive(Args)]
#[command(after_help = "Examples:
  etude plan --date 2027-03-01 --minutes 45
  etude plan --level strong --list neetcode-150
  etude plan --goal 864 open-the-lock
  etude plan                             only the forecast
  etude config interview_date --unset")]
pub struct Plan {
    /// The day of the interview, such as 2027-03-01 or 1 March 2027
    #[arg(long, num_args = 1..=3, action = ArgAction::Set)]
    date: Option<Vec<String>>,
    /// The minutes of practice a day
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    minutes: Option<String>,
    /// Where you start from: new, rusty or strong
    #[arg(long, value_name = "L")]
    level: Option<String>,
    /// The problems to cover: a built-in list's id, or the path of a file
    #[arg(long, value_name = "X")]
    list: Option<String>,
    /// Go back to the whole catalogue
    #[arg(long, conflicts_with = "list")]
    no_list: bool,
    /// The drills that come first, with what leads to them; they replace the earlier goals
    #[arg(long, value_name = "DRILL", num_args = 1..)]
    goal: Vec<String>,
    /// Clear the goals
    #[arg(long, conflicts_with = "goal")]
    no_goals: bool,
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
        let given = [
            (Key::InterviewDate, &date),
            (Key::Minutes, &self.minutes),
            (Key::Level, &self.level),
            (Key::List, &self.list),
        ];
        let mut changes = Vec::new();
        for (key, typed) in given {
            if let Some(typed) = typed {
                key.assign(typed, &mut context.config)?;
                changes.push(Change::new(key, typed)?);
            }
        }
        if self.no_list {
            changes.push(Change::new(Key::List, "")?);
        }
        if self.no_goals || !self.goal.is_empty() {
            let names = self.goal.iter().map(String::as_str);
            changes.push(goals_change(&context.catalogue(), names)?);
        }
        for change in &changes {
            change.apply(&mut context.config)?;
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
            config::save(&context.folders.config_file, &changes)?;
            context.present(&forecast, |width| view::forecast(&forecast, width))
        })
    }
}

/// Makes these drills the goals, under their ids.
pub fn goals_change<'n>(
    catalogue: &Catalogue,
    names: impl Iterator<Item = &'n str>,
) -> Result<Change> {
    let mut ids = Vec::new();
    for name in names {
        let id = catalogue.find(name)?.id.as_str();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Change::new(Key::Goals, &ids.join(","))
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
        let drill = practice.find(name)?;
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
