//! `etude plan`, `suspend` and `unsuspend`.

use anyhow::Result;
use clap::{ArgAction, Args};
use serde::Serialize;
use serde_json::json;

use super::{Context, DRILL, Exit, print};
use crate::config::{Change, Key};
use crate::practice::{ChosenList, Practice, drill_ids};
use crate::schedule::{Forecast, day_of};
use crate::text::count;
use crate::view;

/// Set your level, list, goals, date and minutes, and forecast what fits
#[derive(Args)]
#[command(after_help = "Examples:
  etude plan --date 2027-03-01 --minutes 45
  etude plan --level strong --list neetcode150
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
    pub fn run(self, context: &Context) -> Result<Exit> {
        let today = day_of(context.now);
        // A date with spaces may come without quotes, as several arguments.
        let date = self.date.map(|words| words.join(" "));
        let mut changes = Vec::new();
        changes.extend(date.map(|it| Change::future_date(&it, today)).transpose()?);
        for (key, typed) in [(Key::Minutes, &self.minutes), (Key::Level, &self.level)] {
            changes.extend(typed.as_ref().map(|it| Change::to(key, it)).transpose()?);
        }
        changes.extend(self.no_list.then(|| Change::to_default(Key::List)));
        changes.extend(self.no_goals.then(|| Change::to_default(Key::Goals)));
        let list = self
            .list
            .map(|it| ChosenList::load(&it, &context.catalogue()));
        let list = list.transpose()?;
        changes.extend(list.iter().map(|it| it.change.clone()));

        let is_synced = |change: &Change| Key::SYNCED.contains(&change.key);
        let has_records = !self.goal.is_empty() || changes.iter().any(is_synced);
        let command = |practice: &Practice| {
            practice.sync();
            let new_list = list.as_ref().map(|it| &it.list);
            if !self.goal.is_empty() {
                let old_list = || practice.list().filter(|_| !self.no_list);
                let list = new_list.cloned().or_else(old_list);
                let ids = drill_ids(&self.goal, practice.catalogue, list.as_ref())?;
                changes.push(Change::goals(&ids));
            }
            if !changes.is_empty() {
                // A damaged history must stop the command before it changes anything.
                practice.store.log()?;
                practice.change_settings(&changes, new_list, context.now)?;
            }
            let forecast =
                practice.with_schedule(context.now, |_, schedule| schedule.forecast())?;
            let list = list.as_ref();
            if let Some(list) = list.filter(|_| !context.json) {
                print(list_report(list) + "\n\n")?;
            }
            let json = PlanJson {
                forecast: &forecast,
                list,
            };
            context.present(&json, |width| view::forecast(&forecast, width))
        };
        match has_records {
            true => context.practise(command),
            false => context.browse(command),
        }
    }
}

#[derive(Serialize)]
struct PlanJson<'a> {
    #[serde(flatten)]
    forecast: &'a Forecast,
    /// The list that the command set.
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<&'a ChosenList>,
}

/// How many problems the list has, and every line of it that matches none.
pub fn list_report(list: &ChosenList) -> String {
    let mut lines = vec![list.to_string()];
    if !list.unmatched.is_empty() {
        let unmatched = count(list.unmatched.len(), "line");
        lines.push(format!("No problem matches {unmatched}:"));
        lines.extend(list.unmatched.iter().map(|line| format!("  {line}")));
    }
    lines.join("\n")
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
