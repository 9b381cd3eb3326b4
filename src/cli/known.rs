//! `etude known`.

use std::collections::HashSet;

use anyhow::Result;
use clap::{ArgGroup, Args};
use serde_json::json;

use super::{Context, DRILL, Exit, warn};
use crate::practice::{ChosenList, Practice};
use crate::text::count;

/// Say that you can already do some drills
#[derive(Args)]
#[command(group = ArgGroup::new("which").required(true).multiple(true))]
#[command(after_help = "Examples:
  etude known 200 binary-search
  etude known --topic search
  etude known --list blind75
  etude known --undo 200            take it back")]
pub struct Known {
    #[arg(help = DRILL, value_name = "DRILL", group = "which")]
    drills: Vec<String>,
    /// Every drill of this topic
    #[arg(long, value_name = "T", group = "which")]
    topic: Option<String>,
    /// Every problem of this list: a built-in list's id, or the path of a file
    #[arg(long, value_name = "X", group = "which")]
    list: Option<String>,
    /// Take it back
    #[arg(long)]
    undo: bool,
}

impl Known {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            // The list may have changed elsewhere, and so may what is known.
            practice.sync();
            let (drills, known) = (self.ids(practice)?, !self.undo);
            let changed = practice.set_known(&drills, known, context.now)?;
            let json = json!({"drills": drills, "known": known, "changed": changed.len()});
            context.answer(&json, || summary(&drills, &changed, known))
        })
    }

    fn ids(&self, practice: &Practice) -> Result<Vec<String>> {
        practice.check_topic(self.topic.as_deref())?;
        let mut ids = Vec::new();
        for name in &self.drills {
            ids.push(practice.find(name)?.id.clone());
        }
        if let Some(topic) = &self.topic {
            let (course, mut drills) = (practice.course(), practice.drills());
            let in_topic = course.ids_in_topic(topic);
            drills.retain(|drill| in_topic.contains(&*drill.id));
            ids.extend(drills.iter().map(|drill| drill.id.clone()));
        }
        if let Some(typed) = &self.list {
            let chosen = ChosenList::load(typed, practice.catalogue)?;
            chosen.warning().inspect(|warning| warn(warning));
            let drills = practice.drills_of(&chosen.list).into_iter();
            ids.extend(drills.map(|drill| drill.id.clone()));
        }
        let mut seen = HashSet::new();
        ids.retain(|id| seen.insert(id.clone()));
        Ok(ids)
    }
}

fn summary(drills: &[String], changed: &[String], known: bool) -> String {
    let name = |ids: &[String]| match ids {
        [id] => id.clone(),
        _ => count(ids.len(), "drill"),
    };
    match (changed, known) {
        ([], true) => format!("You had already marked {} as known.", name(drills)),
        ([], false) => format!("You had not marked {} as known.", name(drills)),
        (_, true) => format!(
            "Marked {} as known. Known drills are spot-checked now and then.\n\
             The same command with --undo takes it back.",
            name(changed)
        ),
        (_, false) => format!("No longer marked as known: {}.", name(changed)),
    }
}
