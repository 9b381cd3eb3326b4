//! Commands that teach: `learn`, `solution` and `quiz`.

use anyhow::{Context as _, Result};
use clap::Args;
use serde_json::{Value, json};

use super::output::is_interactive;
use super::{Context, DRILL, Exit, warn};
use crate::catalogue::{Drill, Primer};
use crate::lang::Language;
use crate::practice::{Lesson, ModelSolution, Practice, Question};
use crate::screen::QuizRound;
use crate::view::{quiz, replies};

/// Show a lesson and its model solution, or a primer; an open attempt no longer counts as recall
#[derive(Args)]
#[command(after_help = "Examples:
  etude learn
  etude learn grid-bfs --no-code
  etude learn queue")]
pub struct Learn {
    /// Another drill than the open one, or a primer: big-o, recursion, hash-map, stack, queue, heap,
    /// linked-nodes, tree, graph or bits
    #[arg(value_name = "NAME")]
    lesson: Option<String>,
    /// Leave a drill's code out
    #[arg(long)]
    no_code: bool,
    /// The language of the code
    #[arg(long)]
    lang: Option<String>,
}

/// Print a model solution; a pass later that day then no longer counts as recall
#[derive(Args)]
#[command(after_help = "Examples:
  etude solution grid-bfs --lang rust
  etude solution two-sum --approach sort-and-two-pointers")]
pub struct Solution {
    #[arg(help = DRILL)]
    drill: String,
    /// Python's is printed where this language has none
    #[arg(long)]
    lang: Option<String>,
    /// Print the code of another approach
    #[arg(long, value_name = "ID")]
    approach: Option<String>,
}

/// See a statement without its title, and name the technique and the complexity
#[derive(Args)]
#[command(after_help = "Examples:\n  etude quiz\n  etude quiz --answer 2")]
pub struct Quiz {
    /// Answer the open question, with an option's id or number
    #[arg(long, value_name = "ID")]
    answer: Option<String>,
    /// Choose from this topic only
    #[arg(long, conflicts_with = "answer")]
    topic: Option<String>,
}

impl Learn {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.practise(|practice| {
            let drill = match &self.lesson {
                None => practice.record_activity(context.now)?.drill,
                Some(name) => match primer_named(practice, name)? {
                    Some(primer) => return self.show_primer(context, practice, &primer),
                    None => practice.find(name)?,
                },
            };
            if self.no_code {
                practice.lesson_without_code(drill, context.now)?;
                practice.note_read(&drill.id, context.now);
                let json = teaching_json(drill);
                return context.present(&json, |width| replies::taught_without_code(drill, width));
            }
            let language = language_of(context, practice, drill, self.lang.as_deref())?;
            let lesson = practice.lesson(drill, language, context.now)?;
            practice.note_read(&drill.id, context.now);
            let open = practice.current(context.now)?;
            let is_open = open.is_some_and(|open| open.drill.id == drill.id);
            context.present(&lesson_json(&lesson), |width| {
                replies::taught(&lesson, is_open, width)
            })
        })
    }

    fn show_primer(&self, context: &Context, practice: &Practice, primer: &Primer) -> Result<Exit> {
        let open = practice.current(context.now)?;
        let language = context.language_at(open.as_ref(), self.lang.as_deref())?;
        practice.note_read(primer.id, context.now);
        let json = json!({
            "drill": null, "primer": primer.id, "title": primer.manifest.title,
            "lesson": primer.manifest.lesson, "language": language.about().name,
            "solution": primer.code(language),
        });
        context.present(&json, |width| replies::primer(primer, language, width))
    }
}

impl Solution {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse_code(|practice| {
            let drill = practice.find(&self.drill)?;
            let language = language_of(context, practice, drill, self.lang.as_deref())?;
            let approach = self.approach.as_deref();
            let chosen = approach.map(|id| approach_code(drill, id, language));
            let chosen = chosen.transpose()?;
            let lesson = practice.lesson(drill, language, context.now)?;
            let shown = chosen.unwrap_or(lesson.model);
            shown.language_note().inspect(|note| warn(note));
            let json = json!({
                "drill": drill.id, "language": shown.language.about().name, "code": shown.code,
            });
            context.answer(&json, || shown.code.to_owned())
        })
    }
}

impl Quiz {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let topic = self.topic.as_deref();
        context.practise(|practice| {
            if let Some(typed) = &self.answer {
                let answered = practice.answer(typed, None, context.now)?;
                let question = &answered.question;
                let accepted = question.options.iter().filter(|it| it.is_right);
                let json = json!({
                    "right": answered.is_right(), "accepted": Vec::from_iter(accepted.map(|it| &it.id)),
                    "drill": question.drill.id, "why": question.why(),
                    "lesson": answered.lesson.map(|block| &block.id),
                    "next": answered.next.as_ref().map(question_json),
                });
                return context.present(&json, |width| quiz::answered(&answered, width));
            }
            practice.sync();
            if context.json || !is_interactive() {
                let question = practice.ask(topic, context.now)?;
                return context.present(&question_json(&question), |width| quiz::asked(&question, width));
            }
            let result = QuizRound::run(practice, topic, &|| context.clock())?;
            // The terminal may have closed, which is a way to stop like any other.
            super::print(result).ok();
            Ok(Exit::Done)
        })
    }
}

pub fn lesson_json(lesson: &Lesson) -> Value {
    let mut json = teaching_json(lesson.drill);
    json["language"] = json!(lesson.model.language.about().name);
    json["solution"] = json!(lesson.model.code);
    json
}

fn teaching_json(drill: &Drill) -> Value {
    let teaching = drill.teaching();
    json!({
        "drill": drill.id, "lesson": teaching.lesson, "complexity": drill.manifest().complexity,
        "approaches": teaching.approaches, "follow_up": teaching.follow_up,
        "language": null, "solution": null,
    })
}

fn question_json(question: &Question) -> Value {
    let manifest = question.drill.manifest();
    json!({
        "statement": manifest.statement, "limits": manifest.limits(), "asks": question.asks,
        "question": question.text(), "options": question.options,
    })
}

/// A drill's whole name comes first, and the start of one last.
fn primer_named(practice: &Practice, name: &str) -> Result<Option<Primer>> {
    let drill = practice.catalogue.find_whole(name)?;
    Ok(Primer::find(name).filter(|_| drill.is_none()))
}

fn language_of(
    context: &Context,
    practice: &Practice,
    drill: &Drill,
    asked: Option<&str>,
) -> Result<&'static dyn Language> {
    context.language_at(practice.under_way(drill, context.now)?.as_ref(), asked)
}

fn approach_code<'a>(
    drill: &'a Drill,
    id: &str,
    language: &'static dyn Language,
) -> Result<ModelSolution<'a>> {
    let approaches = drill.teaching().approaches.iter();
    let coded = approaches
        .filter_map(|it| Some((&*it.id, ModelSolution::of_approach(drill, it, language)?)));
    let ids = Vec::from_iter(coded.clone().map(|(id, _)| id));
    let found = coded.into_iter().find(|&(other, _)| other == id);
    found.map(|(_, code)| code).with_context(|| {
        let cure = match &ids[..] {
            [] => "leave out --approach".to_owned(),
            ids => format!("use {}", ids.join(" or ")),
        };
        format!("{} has no code for the approach {id:?}; {cure}", drill.id)
    })
}
