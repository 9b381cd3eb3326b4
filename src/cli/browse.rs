//! Commands that look around: `today`, `list`, `show` and `solution`.

use anyhow::Result;
use chrono::NaiveDate;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::attempt::lesson_of;
use super::{Context, DRILL, Exit, warn};
use crate::catalogue::Drill;
use crate::drill::Kind;
use crate::schedule::{PlanRequest, ReviewResult, Status, day_of};
use crate::view;

/// Show what is left for today, and why
#[derive(Args, Default)]
#[command(after_help = "Examples:\n  etude today\n  etude today --topic search")]
pub struct Today {
    /// Plan from this topic only
    #[arg(long)]
    topic: Option<String>,
}

/// List the drills, with how well you know each
#[derive(Args)]
#[command(after_help = "Examples:\n  etude list\n  etude list --topic search")]
pub struct List {
    /// List this topic only
    #[arg(long)]
    topic: Option<String>,
}

/// Show a drill's statement
#[derive(Args)]
#[command(after_help = "Example:\n  etude show 864")]
pub struct Show {
    #[arg(help = DRILL)]
    drill: String,
}

/// Print a model solution; a pass later that day then no longer counts as recall
#[derive(Args)]
#[command(after_help = "Example:\n  etude solution grid-bfs --lang rust")]
pub struct Solution {
    #[arg(help = DRILL)]
    drill: String,
    /// Python's is printed where this language has none
    #[arg(long)]
    lang: Option<String>,
}

/// What `list` and `show` both say of a drill.
#[derive(Serialize)]
struct Facts<'a> {
    id: &'a str,
    title: &'a str,
    kind: Kind,
    topic: &'a str,
    leetcode: Option<u32>,
    requires: &'a [String],
    par_minutes: u32,
}

/// One drill with the learner's state.
#[derive(Serialize)]
struct Listed<'a> {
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

impl Today {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let topic = self.topic.as_deref();
        context.browse(|practice| {
            practice.catalogue.check_topics(topic)?;
            practice.sync();
            let (open, under_way) = (
                practice.unfinished(context.now)?,
                practice.all_unfinished()?,
            );
            let open_id = open.as_ref().and_then(|open| open.public_id());
            let ids = under_way.iter().filter_map(|other| other.public_id());
            let set_aside = Vec::from_iter(ids.filter(|&id| Some(id) != open_id));
            practice.with_schedule(context.now, |history, schedule| {
                let plan = schedule.plan(&PlanRequest { topic, more: false });
                let mut json = serde_json::to_value(&plan)?;
                (json["open"], json["set_aside"]) = (json!(open_id), json!(set_aside));
                json["interview"] = json!(open.as_ref().is_some_and(|open| open.state.interview));
                context.present(&json, |width| {
                    let streak = history.streak(context.now);
                    view::today(&plan, schedule, open.as_ref(), &set_aside, streak, width)
                })
            })?
        })
    }
}

impl List {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let topic = self.topic.as_deref();
        context.browse(|practice| {
            practice.catalogue.check_topics(topic)?;
            practice.sync();
            let drills: Vec<_> = practice.with_schedule(context.now, |_, schedule| {
                let all = practice.catalogue.drills().iter();
                all.filter(|drill| topic.is_none_or(|topic| topic == drill.topic))
                    .filter_map(|drill| Some((drill, schedule.status(&drill.id)?)))
                    .collect()
            })?;
            let json = Vec::from_iter(drills.iter().map(Listed::new));
            context.present(&json, |width| {
                view::list(&drills, day_of(context.now), width)
            })
        })
    }
}

impl Show {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        let manifest = drill.manifest();
        let examples = manifest.examples.iter();
        let examples =
            examples.map(|it| json!({"args": it.args, "answer": it.answer, "why": it.why}));
        let mut json = serde_json::to_value(Facts::of(drill))?;
        json["complexity"] = json!(manifest.complexity);
        json["statement"] = json!(manifest.statement);
        json["limits"] = json!(manifest.limits());
        json["arguments"] = json!(manifest.signature.argument_names());
        json["examples"] = examples.collect();
        context.present(&json, |width| view::statement(drill, width))
    }
}

impl Solution {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse_code(|practice| {
            let lesson = lesson_of(context, practice, &self.drill, self.lang.as_deref())?;
            let model = &lesson.model;
            model
                .language_note()
                .inspect(|language_note| warn(language_note));
            let language = model.language.about().name;
            let json = json!({"drill": lesson.drill.id, "language": language, "code": model.code});
            context.answer(&json, || model.code.to_owned())
        })
    }
}

impl<'a> Listed<'a> {
    fn new((drill, status): &'a (&Drill, Status)) -> Self {
        let languages = drill.solution_languages();
        Self {
            facts: Facts::of(drill),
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

impl<'a> Facts<'a> {
    fn of(drill: &'a Drill) -> Self {
        let manifest = drill.manifest();
        Self {
            id: &drill.id,
            title: &manifest.title,
            kind: manifest.kind,
            topic: &drill.topic,
            leetcode: manifest.leetcode,
            requires: &manifest.requires,
            par_minutes: manifest.par_minutes,
        }
    }
}
