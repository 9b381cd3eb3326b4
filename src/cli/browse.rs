//! Commands that look around: `today` and `show`.

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::lists::Listed;
use super::{Context, DRILL, Exit, warn};
use crate::catalogue::{Catalogue, Drill};
use crate::drill::{Approach, Difficulty, Kind};
use crate::lang::Python;
use crate::lists::lists_with;
use crate::schedule::{PlanRequest, Status, day_of};
use crate::view;

/// Show what is left for today, and why
#[derive(Args, Default)]
#[command(after_help = "Examples:\n  etude today\n  etude today --topic search")]
pub struct Today {
    /// Plan from this topic only
    #[arg(long)]
    topic: Option<String>,
}

/// Show a drill's statement, and how you stand on the blocks that it needs
#[derive(Args)]
#[command(after_help = "Example:\n  etude show 864")]
pub struct Show {
    #[arg(help = DRILL)]
    drill: String,
}

/// What `list` and `show` both say of a drill.
#[derive(Serialize)]
pub struct Facts<'a> {
    id: &'a str,
    title: &'a str,
    kind: Kind,
    topic: &'a str,
    also_called: Vec<&'a str>,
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
        let catalogue = context.catalogue();
        match (context.store_to_read(), catalogue.find_whole(&self.drill)?) {
            // A statement does not depend on the history.
            (Err(error), Some(drill)) => {
                warn(format!("{error:#}"));
                Self::print(context, &catalogue, drill, &[])
            }
            (store, _) => {
                let practice = context.practice(store?, &catalogue);
                let drill = practice.find(&self.drill)?;
                let blocks = practice.blocks_of(drill, context.now)?;
                Self::print(context, &catalogue, drill, &blocks)
            }
        }
    }

    fn print(
        context: &Context,
        catalogue: &Catalogue,
        drill: &Drill,
        blocks: &[(&Drill, Status)],
    ) -> Result<Exit> {
        let manifest = drill.manifest();
        let examples = manifest.examples.iter();
        let examples =
            examples.map(|it| json!({"args": it.args, "answer": it.answer, "why": it.why}));
        let mut json = serde_json::to_value(Facts::of(drill, catalogue))?;
        json["complexity"] = json!(manifest.complexity);
        json["statement"] = json!(manifest.statement);
        json["limits"] = json!(manifest.limits());
        json["arguments"] = match drill.is_judged() {
            true => json!(manifest.signature.argument_names()),
            false => json!([]),
        };
        json["examples"] = examples.collect();
        let approach = |it: &Approach| {
            json!({
                "id": it.id, "title": it.title, "time": it.time, "space": it.space,
                "has_code": drill.approach_code(it, &Python).is_some(),
            })
        };
        json["approaches"] = drill.teaching().approaches.iter().map(approach).collect();
        json["blocks"] = json!(Vec::from_iter(
            blocks.iter().map(|it| Listed::new(it, catalogue))
        ));
        let today = day_of(context.now);
        context.present(&json, |width| view::statement(drill, blocks, today, width))
    }
}

impl<'a> Facts<'a> {
    pub fn of(drill: &'a Drill, catalogue: &'a Catalogue) -> Self {
        let manifest = drill.manifest();
        Self {
            id: &drill.id,
            title: &manifest.title,
            kind: manifest.kind,
            topic: &drill.topic,
            also_called: catalogue.usual_names(drill),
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
