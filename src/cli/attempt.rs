//! The commands of one attempt: `next`, `start`, `check`, `done`, `hint`, `giveup` and
//! `skip`.

use anyhow::{Context as _, Result};
use clap::Args;
use serde::Serialize;
use serde_json::{Value, json};

use super::judge::Graded;
use super::learn::lesson_json;
use super::revise::rating_parser;
use super::{Context, DRILL, Exit, LANG};
use crate::catalogue::Drill;
use crate::judge::Verdict;
use crate::lang;
use crate::practice::{CheckCost, Guidance, Lesson, Practice, StartOptions};
use crate::record::Rating;
use crate::schedule::{PlanRequest, day_of};
use crate::view::replies;

/// Open the first drill of today's list, or resume the open attempt
#[derive(Args)]
#[command(after_help = "Examples:\n  etude next\n  etude next --topic search --lang rust")]
pub struct Next {
    #[arg(long, help = LANG)]
    lang: Option<String>,
    /// Choose from this topic only
    #[arg(long)]
    topic: Option<String>,
    /// Go on past the day's minutes
    #[arg(long)]
    more: bool,
}

/// Open a drill, or resume it; another open attempt is set aside
#[derive(Args)]
#[command(
    after_help = "Examples:\n  etude start grid-bfs\n  etude start 864 --lang rust\n  etude start grid-bfs --guided"
)]
pub struct Start {
    #[arg(help = DRILL)]
    drill: String,
    /// The language to write in; the old language's file is kept
    #[arg(long)]
    lang: Option<String>,
    /// Put the solution's steps in the file as comments; the attempt is then not rated
    #[arg(long)]
    guided: bool,
    /// Take the steps out of a guided attempt that you have not begun
    #[arg(long, conflicts_with = "guided")]
    unguided: bool,
}

/// Grade the open attempt; a pass closes it and schedules the drill
#[derive(Args)]
#[command(after_help = "Example:\n  etude check")]
pub struct Check;

/// Close the attempt at a problem that is not judged, with your own rating
#[derive(Args)]
#[command(after_help = "Example:\n  etude done good")]
pub struct Done {
    /// again: not solved; hard: solved slowly or with help; good: solved; easy: solved at once
    #[arg(ignore_case = true, value_parser = rating_parser())]
    rating: Rating,
}

/// Show the next hint; the rating is then at best hard
#[derive(Args)]
#[command(after_help = "Example:\n  etude hint")]
pub struct Hint;

/// Close the attempt, and show the lesson and model solution
#[derive(Args)]
#[command(after_help = "Example:\n  etude giveup")]
pub struct Giveup;

/// Put the open drill off until tomorrow, unrated
#[derive(Args)]
#[command(after_help = "Example:\n  etude skip")]
pub struct Skip;

#[derive(Serialize)]
struct CheckJson<'a> {
    #[serde(flatten)]
    graded: Graded<'a>,
    rating: Option<Rating>,
    due: Option<chrono::NaiveDate>,
    failed_checks: u32,
}

impl Next {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (topic, asked) = (self.topic.as_deref(), self.lang.as_deref());
        context.practise(|practice| {
            practice.check_topic(topic)?;
            asked.map(lang::find).transpose()?;
            if let Some(open) = practice.unfinished(context.now)? {
                return start(context, practice, open.drill, asked, "", Guidance::Unasked);
            }
            practice.sync();
            let more = self.more;
            match practice
                .plan(&PlanRequest { topic, more }, context.now)?
                .drills
                .first()
            {
                Some(first) => {
                    let drill = practice
                        .drill(&first.drill)
                        .context("the plan has an unknown drill")?;
                    start(
                        context,
                        practice,
                        drill,
                        asked,
                        &first.reason.to_string(),
                        Guidance::AsPlanned,
                    )
                }
                None => self.nothing_left(context),
            }
        })
    }

    fn nothing_left(&self, context: &Context) -> Result<Exit> {
        let (reason, advice) = match self.more {
            true => (
                "Nothing is left to offer today.",
                "`etude start DRILL` opens any drill.",
            ),
            false => ("The day is done.", "`etude next --more` goes on."),
        };
        let json = json!({
            "drill": null, "kind": null, "language": null, "path": null,
            "reason": reason, "resumed": null, "judged": null, "link": null,
            "guided": null, "par_minutes": null, "primers": [],
        });
        context.answer(&json, || format!("{reason} {advice}"))
    }
}

impl Start {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            practice.sync();
            let drill = practice.find(&self.drill)?;
            start(
                context,
                practice,
                drill,
                self.lang.as_deref(),
                "You chose it.",
                match (self.guided, self.unguided) {
                    (true, _) => Guidance::On,
                    (_, true) => Guidance::Off,
                    _ => Guidance::Unasked,
                },
            )
        })
    }
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            practice.resume_improvement(context.now)?;
            let check = practice.begin_check(CheckCost::Counts, context.now)?;
            let report = check.grade(&context.toolchains()?, &|_| ())?;
            let checked = practice.finish_check(check, report, context.now)?;
            let (open, report, closed) = (&checked.open, &checked.report, checked.closed.as_ref());
            let mut json = serde_json::to_value(CheckJson {
                graded: Graded {
                    drill: &open.drill.id,
                    language: open.language.about().name,
                    seed: checked.seed,
                    report,
                },
                rating: closed.map(|closed| closed.rated.rating),
                due: closed.and_then(|closed| closed.due),
                failed_checks: open.state.failed_checks,
            })?;
            if open.state.interview && closed.is_none() {
                (json["drill"], json["mistake"]) = (Value::Null, Value::Null);
            }
            let today = day_of(context.now);
            context.present(&json, |width| replies::checked(&checked, today, width))?;
            Ok(Exit::passed_if(report.verdict == Verdict::Pass))
        })
    }
}

impl Done {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let (closed, Lesson { drill, .. }) = practice.done(self.rating, context.now)?;
            let json = json!({"drill": drill.id, "rating": closed.rated.rating, "due": closed.due});
            let today = day_of(context.now);
            context.present(&json, |width| replies::rated(&closed, drill, today, width))
        })
    }
}

impl Hint {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let open = practice.hint(context.now)?;
            let (given, total) = (open.hints(), open.drill.manifest().hints.len());
            let json = json!({
                "drill": open.drill.id, "hint": given.last(), "number": given.len(), "total": total,
            });
            context.present(&json, |width| replies::hinted(&open, width))
        })
    }
}

impl Giveup {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let (closed, lesson) = practice.give_up(context.now)?;
            let mut json = lesson_json(&lesson);
            (json["rating"], json["due"]) = (json!(closed.rated.rating), json!(closed.due));
            let today = day_of(context.now);
            context.present(&json, |width| {
                replies::given_up(&closed, &lesson, today, width)
            })
        })
    }
}

impl Skip {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let (open, until) = practice.skip(context.now)?;
            let id = &open.drill.id;
            context.answer(&json!({"drill": id, "until": until}), || {
                format!("Put {id} off until tomorrow. `etude next` goes on.")
            })
        })
    }
}

fn start<'a>(
    context: &Context,
    practice: &Practice<'a>,
    drill: &'a Drill,
    asked: Option<&str>,
    reason: &str,
    guidance: Guidance,
) -> Result<Exit> {
    let under_way = practice.under_way(drill, context.now)?;
    let language = context.language_at(under_way.as_ref(), asked)?;
    let (name, resumed) = (language.about().name, under_way.is_some());
    if drill.is_judged() && under_way.is_none_or(|open| open.state.language != name) {
        // Better now than after the code is written.
        context.silent_toolchains().tool(language.about())?;
    }
    let other = practice
        .unfinished(context.now)?
        .filter(|open| open.drill.id != drill.id);
    let options = StartOptions {
        language,
        reason,
        interview: false,
        guidance,
    };
    let open = practice.start(drill, options, context.now)?;
    let introduction = practice.introduction(&open, resumed, context.now)?;
    let json = json!({
        "drill": open.public_id(), "kind": drill.manifest().kind, "language": name,
        "path": open.path.to_string_lossy(), "reason": open.state.reason, "resumed": resumed,
        "judged": drill.is_judged(), "link": drill.unjudged_link(),
        "guided": open.state.guided, "par_minutes": open.par_minutes(),
        "primers": Vec::from_iter(introduction.primers.iter().map(|it| it.id)),
    });
    let resumed_at = resumed.then(|| open.seconds(context.now));
    context.present(&json, |width| {
        replies::opened(&open, &introduction, resumed_at, other.as_ref(), width)
    })
}
