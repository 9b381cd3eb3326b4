//! `etude list` and `etude lists`.

use anyhow::{Context as _, Result};
use chrono::NaiveDate;
use clap::Args;
use serde::Serialize;

use super::browse::Facts;
use super::interview::difficulty_parser;
use super::{Context, Exit};
use crate::catalogue::{Catalogue, Drill};
use crate::drill::Difficulty;
use crate::lists;
use crate::practice::Practice;
use crate::schedule::{Course, ReviewResult, Status, day_of};
use crate::view;
use crate::view::list::{ListSummary, Order};

/// What `--list` calls the learner's list, whose file may be gone or on another machine.
const MINE: &str = "mine";

/// List the drills, with how well you know each
#[derive(Args)]
#[command(after_help = "Examples:
  etude list
  etude list --topic search
  etude list --topic 'sliding window'
  etude list --list neetcode150 --difficulty hard
  etude list --list acme.csv     see how a file is read")]
pub struct List {
    /// List only this topic, or a technique by its usual name
    #[arg(long)]
    topic: Option<String>,
    /// Only the problems of a list, in its order: an id from `etude lists`, a file, or `mine`
    #[arg(long, value_name = "X")]
    list: Option<String>,
    /// List this tier only
    #[arg(long, ignore_case = true, value_parser = difficulty_parser())]
    difficulty: Option<Difficulty>,
}

/// Show the built-in lists and your own, with how many of their problems are judged
#[derive(Args)]
#[command(after_help = "Example:\n  etude lists")]
pub struct Lists;

/// One drill with the learner's state.
#[derive(Serialize)]
pub struct Listed<'a> {
    #[serde(flatten)]
    facts: Facts<'a>,
    solutions: Vec<&'static str>,
    attempts: u32,
    due: Option<NaiveDate>,
    stability: Option<f32>,
    difficulty: Option<f32>,
    recall: Option<f32>,
    result: Option<ReviewResult>,
    locked_behind: &'a [String],
    suspended: bool,
}

impl List {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let topic = self.topic.as_deref();
        context.browse(|practice| {
            practice.sync();
            let list = self.list.as_deref().map(|name| named(practice, name));
            let list = list.transpose()?;
            let mut drills = practice.listing(list.as_ref(), context.now)?;
            if !drills.iter().any(|(drill, _)| Some(&*drill.topic) == topic) {
                practice.check_topic(topic)?;
            }
            let course = Course::with_list(
                practice.catalogue,
                list.clone().or(practice.list()).as_ref(),
            );
            let in_topic = topic.map(|topic| course.ids_in_topic(topic));
            drills.retain(|(drill, _)| {
                in_topic.as_ref().is_none_or(|ids| ids.contains(&*drill.id))
                    && (self.difficulty.is_none() || self.difficulty == drill.manifest().difficulty)
            });
            let json = Vec::from_iter(drills.iter().map(|it| Listed::new(it, practice.catalogue)));
            let order = (list.as_ref()).map_or(Order::ByTopic, |list| Order::OfList(&list.title));
            context.present(&json, |width| {
                view::list(&drills, order, day_of(context.now), width)
            })
        })
    }
}

impl Lists {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            practice.sync();
            let mine = practice.list();
            let mut summaries = Vec::new();
            for list in lists::List::choices(mine.as_ref(), practice.catalogue) {
                let drills = practice.listing(Some(&list), context.now)?;
                summaries.push(ListSummary {
                    problems: drills.len(),
                    judged: drills.iter().filter(|(it, _)| it.is_judged()).count(),
                    practised: drills.iter().filter(|(_, it)| it.attempts > 0).count(),
                    chosen: mine.as_ref().is_some_and(|mine| mine.id == list.id),
                    id: list.id.unwrap_or_else(|| MINE.to_owned()),
                    title: list.title,
                });
            }
            context.present(&summaries, |width| view::list::lists(&summaries, width))
        })
    }
}

/// The lines of a file that name no problem become notices.
fn named(practice: &Practice, name: &str) -> Result<lists::List> {
    if name == MINE {
        return (practice.list()).context("you have no list; `etude lists` shows those to choose");
    }
    let loaded = lists::List::load(name, practice.catalogue)?;
    if !loaded.unmatched.is_empty() {
        let lines = loaded.unmatched.iter().map(|line| format!("\n  {line}"));
        let lines: String = lines.collect();
        practice.add_notice(format!(
            "these lines of {name} name no problem, and are left out; a LeetCode link would \
             name one:{lines}"
        ));
    }
    Ok(loaded.list)
}

impl<'a> Listed<'a> {
    pub fn new((drill, status): &'a (&Drill, Status), catalogue: &'a Catalogue) -> Self {
        let languages = drill.solution_languages();
        Self {
            facts: Facts::of(drill, catalogue),
            solutions: languages.map(|language| language.about().name).collect(),
            attempts: status.attempts,
            due: status.due,
            stability: status.stability,
            difficulty: status.difficulty,
            recall: status.recall,
            result: status.result,
            locked_behind: &status.locked_behind,
            suspended: status.suspended,
        }
    }
}
