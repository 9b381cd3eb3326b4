//! Commands that look around: `today`, `show` and `solution`.

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::attempt::lesson_of;
use super::{Context, DRILL, Exit, warn};
use crate::catalogue::Drill;
use crate::drill::{Difficulty, Kind};
use crate::lists::lists_with;
use crate::schedule::PlanRequest;
use crate::view;

/// Show what is left for today, and why
#[derive(Args, Default)]
#[command(after_help = "Examples:\n  etude today\n  etude today --topic search")]
pub struct Today {
    /// Plan from this topic only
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
pub struct Facts<'a> {
    id: &'a str,
    title: &'a str,
    kind: Kind,
    topic: &'a str,
    leetcode: Option<u32>,
    requires: &'a [String],
    par_minutes: u32,
    tier: Option<Difficulty>,
    lists: Vec<&'static str>,
    judged: bool,
    link: Option<&'a str>,
}

impl Today {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let topic = self.topic.as_deref();
        context.browse(|practice| {
            practice.sync();
            practice.check_topic(topic)?;
            let (open, under_way) = (
                practice.unfinished(context.now)?,
                practice.all_unfinished()?,
            );
            let open_id = open.as_ref().and_then(|open| open.public_id());
            let ids = under_way.iter().filter_map(|other| other.public_id());
            let set_aside = Vec::from_iter(ids.filter(|&id| Some(id) != open_id));
            practice.with_schedule(context.now, |history, schedule| {
                let plan = schedule.plan(&PlanRequest { topic, more: false });
                let (mut json, goals) = (serde_json::to_value(&plan)?, schedule.goals());
                json["goals"] = json!(goals);
                (json["open"], json["set_aside"]) = (json!(open_id), json!(set_aside));
                json["interview"] = json!(open.as_ref().is_some_and(|open| open.state.interview));
                let course = history.course();
                for (index, planned) in plan.drills.iter().enumerate() {
                    json["drills"][index]["judged"] = json!(course.is_judged(&planned.drill));
                }
                context.present(&json, |width| {
                    let streak = history.streak(context.now);
                    view::today(
                        &plan,
                        &goals,
                        schedule,
                        open.as_ref(),
                        &set_aside,
                        streak,
                        width,
                    )
                })
            })?
        })
    }
}

impl Show {
    pub fn run(self, context: &Context) -> Result<Exit> {
        // The learner's list is in the database, which a drill's whole name does not need.
        match context.catalogue().find_whole(&self.drill)? {
            Some(drill) => Self::print(context, drill),
            None => context.browse(|practice| Self::print(context, practice.find(&self.drill)?)),
        }
    }

    fn print(context: &Context, drill: &Drill) -> Result<Exit> {
        let manifest = drill.manifest();
        let examples = manifest.examples.iter();
        let examples =
            examples.map(|it| json!({"args": it.args, "answer": it.answer, "why": it.why}));
        let mut json = serde_json::to_value(Facts::of(drill))?;
        json["complexity"] = json!(manifest.complexity);
        json["statement"] = json!(manifest.statement);
        json["limits"] = json!(manifest.limits());
        json["arguments"] = match drill.is_judged() {
            true => json!(manifest.signature.argument_names()),
            false => json!([]),
        };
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

impl<'a> Facts<'a> {
    pub fn of(drill: &'a Drill) -> Self {
        let manifest = drill.manifest();
        Self {
            id: &drill.id,
            title: &manifest.title,
            kind: manifest.kind,
            topic: &drill.topic,
            leetcode: manifest.leetcode,
            requires: &manifest.requires,
            par_minutes: manifest.par_minutes,
            tier: manifest.difficulty,
            lists: lists_with(manifest.leetcode),
            judged: drill.is_judged(),
            link: drill.unjudged_link(),
        }
    }
}
