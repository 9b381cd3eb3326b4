//! The commands of one attempt: `next`, `start`, `check`, `hint`, `learn`, `giveup` and `skip`.

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::judge::Graded;
use super::{Context, Exit, print, print_json, say};
use crate::catalogue::Drill;
use crate::judge::Verdict;
use crate::practice::{Lesson, Opening, Practice, check_topic};
use crate::schedule::{Request, day_of};
use crate::store::Rating;

/// Open the first drill of today's list, or resume the open attempt
#[derive(Args)]
#[command(after_help = "Examples:\n  etude next\n  etude next --topic search --lang rust")]
pub struct Next {
    /// The language to write in
    #[arg(long)]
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
#[command(after_help = "Examples:\n  etude start grid-bfs\n  etude start 864 --lang rust")]
pub struct Start {
    /// An id, a LeetCode number, a title or the start of one
    drill: String,
    /// The language to write in; the old language's file is kept
    #[arg(long)]
    lang: Option<String>,
}

/// Grade the open attempt; a pass closes it and schedules the drill
#[derive(Args)]
#[command(after_help = "Example:\n  etude check")]
pub struct Check;

/// Show the next hint; the rating is then at best hard
#[derive(Args)]
#[command(after_help = "Example:\n  etude hint")]
pub struct Hint;

/// Show the lesson and model solution; the attempt stays open, and is rated again
#[derive(Args)]
#[command(after_help = "Examples:\n  etude learn\n  etude learn grid-bfs")]
pub struct Learn {
    /// Another drill than the open one
    drill: Option<String>,
}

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
        context.practise(|practice| {
            let request = Request { topic: self.topic.as_deref(), more: self.more };
            request.topic.map(|topic| check_topic(practice.catalogue, topic)).transpose()?;
            self.lang.as_deref().map(crate::lang::find).transpose()?;
            if let Some(open) = practice.current()? {
                return start(context, practice, open.drill, self.lang.as_deref(), "");
            }
            practice.sync();
            match practice.plan(&request, context.now)?.drills.first() {
                Some(first) => {
                    let (drill, reason) = (practice.catalogue.find(&first.drill)?, first.reason.to_string());
                    start(context, practice, drill, self.lang.as_deref(), &reason)
                }
                None => {
                    let reason = if self.more { "Nothing is left to offer today." } else { "The day is done." };
                    let none = json!({"drill": null, "kind": null, "language": null, "path": null, "reason": reason, "resumed": null});
                    let advice = if self.more { "`etude start DRILL` opens any drill." } else { "`etude next --more` goes on." };
                    context.answer(&none, || format!("{reason} {advice}"))
                }
            }
        })
    }
}

impl Start {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let drill = practice.catalogue.find(&self.drill)?;
            practice.sync();
            start(
                context,
                practice,
                drill,
                self.lang.as_deref(),
                "You chose it.",
            )
        })
    }
}

impl Check {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let check = practice.begin_check(context.now)?;
            let report = check.grade(&context.toolbox()?)?;
            let checked = practice.finish_check(check, report, context.now)?;
            let (open, report, closed) = (&checked.open, &checked.report, checked.closed.as_ref());
            if context.json {
                let language = open.language.about().name;
                print_json(&CheckJson {
                    graded: Graded {
                        drill: &open.drill.id,
                        language,
                        seed: checked.seed,
                        report,
                    },
                    rating: closed.map(|closed| closed.rated.rating),
                    due: closed.and_then(|closed| closed.due),
                    failed_checks: open.state.failed_checks,
                })?;
            } else {
                print(say::checked(&checked, day_of(context.now)))?;
            }
            Ok(if report.verdict == Verdict::Pass {
                Exit::Done
            } else {
                Exit::NotPassed
            })
        })
    }
}

impl Hint {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let open = practice.hint(context.now)?;
            let (given, total) = (open.hints(), open.drill.manifest().hints.len());
            let json = json!({"drill": open.drill.id, "hint": given.last(), "number": given.len(), "total": total});
            context.answer(&json, || say::hints(&open))
        })
    }
}

impl Learn {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let lesson = match &self.drill {
                Some(name) => lesson_of(context, practice, name, None)?,
                None => practice.learn(context.now)?,
            };
            let is_open = practice
                .current()?
                .is_some_and(|open| open.drill.id == lesson.drill.id);
            let advice = if is_open {
                "\nNow write it from memory, and run `etude check`."
            } else {
                ""
            };
            context.answer(&lesson_json(&lesson), || say::lesson(&lesson) + advice)
        })
    }
}

impl Giveup {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let (closed, lesson) = practice.give_up(context.now)?;
            let mut json = lesson_json(&lesson);
            (json["rating"], json["due"]) = (json!(closed.rated.rating), json!(closed.due));
            context.answer(&json, || {
                let summary = say::closed(&closed, lesson.drill, day_of(context.now));
                format!("{}\n{summary}", say::lesson(&lesson))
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

/// In the language asked for, or else that of the attempt under way, or else the usual one.
pub fn lesson_of<'a>(
    context: &Context,
    practice: &Practice<'a>,
    name: &str,
    asked: Option<&str>,
) -> Result<Lesson<'a>> {
    let drill = practice.catalogue.find(name)?;
    let in_use = practice
        .under_way(drill)?
        .map(|open| open.language.about().name);
    practice.lesson(drill, context.language(asked.or(in_use))?)
}

fn start<'a>(
    context: &Context,
    practice: &Practice<'a>,
    drill: &'a Drill,
    asked: Option<&str>,
    reason: &str,
) -> Result<Exit> {
    let in_use = practice
        .under_way(drill)?
        .map(|open| open.language.about().name);
    let language = context.language(asked.or(in_use))?;
    let name = language.about().name;
    if in_use != Some(name) {
        // Better now than after the code is written.
        context.silent_toolbox().tool(language.about())?;
    }
    let other = practice.current()?.filter(|open| open.drill.id != drill.id);
    let open = practice.start(
        drill,
        Opening {
            language,
            reason,
            interview: false,
        },
        context.now,
    )?;
    let json = json!({
        "drill": drill.id, "kind": drill.manifest().kind, "language": name,
        "path": open.path.to_string_lossy(), "reason": open.state.reason, "resumed": in_use.is_some(),
    });
    context.answer(&json, || {
        say::opened(&open, in_use.is_some(), other.as_ref(), context.now)
    })
}

fn lesson_json(lesson: &Lesson) -> serde_json::Value {
    let manifest = lesson.drill.manifest();
    json!({
        "drill": lesson.drill.id, "lesson": manifest.lesson, "complexity": manifest.complexity,
        "language": lesson.model.language.about().name, "solution": lesson.model.code,
    })
}
