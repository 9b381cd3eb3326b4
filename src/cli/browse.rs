//! Commands that look around: `today`, `list`, `show` and `solution`.

use anyhow::Result;
use chrono::NaiveDate;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::attempt::lesson_of;
use super::{Context, Exit, say, warn};
use crate::catalogue::Drill;
use crate::drill::Kind;
use crate::practice::check_topic;
use crate::schedule::{Request, Status, day_of};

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
    /// An id, a LeetCode number, a title or the start of one
    drill: String,
}

/// Print a model solution; for the open drill this counts as `learn`
#[derive(Args)]
#[command(after_help = "Example:\n  etude solution grid-bfs --lang rust")]
pub struct Solution {
    /// An id, a LeetCode number, a title or the start of one
    drill: String,
    /// Python's is printed where this language has none
    #[arg(long)]
    lang: Option<String>,
}

/// One drill with the learner's state.
#[derive(Serialize)]
pub struct Listed<'a> {
    pub id: &'a str,
    pub title: &'a str,
    pub kind: Kind,
    pub topic: &'a str,
    pub leetcode: Option<u32>,
    pub requires: &'a [String],
    pub par_minutes: u32,
    pub solutions: Vec<&'static str>,
    pub attempts: u32,
    pub due: Option<NaiveDate>,
    pub stability: Option<f32>,
    pub difficulty: Option<f32>,
    pub recall: Option<f32>,
    pub locked_behind: Vec<String>,
    pub suspended: bool,
}

impl Today {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            let topic = self.topic.as_deref();
            topic
                .map(|topic| check_topic(practice.catalogue, topic))
                .transpose()?;
            practice.sync();
            let open = practice.current()?;
            practice.with_schedule(context.now, |history, schedule| {
                let plan = schedule.plan(&Request { topic, more: false });
                let mut json = serde_json::to_value(&plan)?;
                json["open"] = json!(open.as_ref().map(|open| &open.drill.id));
                context.answer(&json, || {
                    say::today(&plan, open.as_ref(), history.streak(context.now), schedule)
                })
            })?
        })
    }
}

impl List {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            let mut drills = Vec::from_iter(practice.catalogue.drills());
            if let Some(topic) = &self.topic {
                check_topic(practice.catalogue, topic)?;
                drills.retain(|drill| drill.topic == *topic);
            }
            practice.catalogue.broken.iter().for_each(warn);
            practice.sync();
            let listed: Vec<Listed> = practice.with_schedule(context.now, |_, schedule| {
                drills
                    .iter()
                    .filter_map(|drill| Some(Listed::new(drill, schedule.status(&drill.id)?)))
                    .collect()
            })?;
            context.answer(&listed, || say::list(&listed, day_of(context.now)))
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
        let json = json!({
            "id": drill.id, "title": manifest.title, "kind": manifest.kind, "topic": drill.topic,
            "leetcode": manifest.leetcode, "requires": manifest.requires, "par_minutes": manifest.par_minutes,
            "complexity": manifest.complexity, "statement": manifest.statement, "limits": manifest.limits,
            "arguments": manifest.signature.argument_names(), "examples": Vec::from_iter(examples),
        });
        context.answer(&json, || say::drill(drill))
    }
}

impl Solution {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            let lesson = lesson_of(context, practice, &self.drill, self.lang.as_deref())?;
            let model = &lesson.model;
            model.apology().inspect(|apology| warn(apology));
            let json = json!({"drill": lesson.drill.id, "language": model.language.about().name, "code": model.code});
            context.answer(&json, || model.code.to_owned())
        })
    }
}

impl<'a> Listed<'a> {
    fn new(drill: &'a Drill, status: Status) -> Self {
        let manifest = drill.manifest();
        Self {
            id: &drill.id,
            title: &manifest.title,
            kind: manifest.kind,
            topic: &drill.topic,
            leetcode: manifest.leetcode,
            requires: &manifest.requires,
            par_minutes: manifest.par_minutes,
            solutions: drill
                .solution_languages()
                .map(|language| language.about().name)
                .collect(),
            attempts: status.attempts,
            due: status.due,
            stability: status.stability,
            difficulty: status.difficulty,
            recall: status.recall,
            locked_behind: status
                .locked_behind
                .into_iter()
                .map(str::to_owned)
                .collect(),
            suspended: status.suspended,
        }
    }
}
