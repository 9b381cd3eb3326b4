//! `etude log`: past attempts and drafts, with their code.

mod work;

use std::io::{self, IsTerminal};

use anyhow::{Context as _, Result, bail};
use clap::Args;
use serde_json::json;

use super::output::stream;
use super::{Context, Exit, show, width};
use crate::practice::{Practice, log_with_drill_ids};
use crate::schedule::History;
use crate::store::Store;
use crate::text::{count, printable_json};
use crate::view;
use work::{Work, before, named};

const USUAL_LIMIT: usize = 20;

/// List past attempts, show the code of one, or compare two
#[derive(Args)]
#[command(after_help = "Examples:
  etude log
  etude log grid-bfs --show    the code of its latest attempt
  etude log --show 12 > old.py
  etude log --diff 12 31
  etude log --drafts")]
pub struct Log {
    /// Only this drill: an id, a LeetCode number, a title or the start of one
    drill: Option<String>,
    /// Print an attempt's code, by its name in the list or its id [default: the latest]
    #[arg(long, value_name = "NAME", num_args = 0..=1, conflicts_with = "diff")]
    show: Option<Option<String>>,
    /// Compare two attempts, or one with the one before it at its drill [default: the latest]
    #[arg(long, value_name = "NAME", num_args = 0..=2)]
    diff: Option<Vec<String>>,
    /// Drafts in place of attempts: code that was replaced before any attempt held it
    #[arg(long)]
    drafts: bool,
    /// List the latest N, or all for 0 [default: 20, or all with --json]
    #[arg(long, value_name = "N", conflicts_with_all = ["show", "diff"])]
    limit: Option<usize>,
}

impl Log {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            practice.sync();
            let store = &practice.store;
            let course = practice.course();
            let records = log_with_drill_ids(store, &course)?;
            let (log, drafts) = (History::new(&course, &records).log(), store.drafts()?);
            let attempts = log.iter().rev().map(Work::Attempt);
            let all = Vec::from_iter(attempts.chain(drafts.iter().rev().map(Work::Draft)));
            let drill = self.drill(practice, &all)?;
            let of_drill = all.iter().copied();
            let wanted = drill.map(|drill| course.id_of(drill));
            let of_drill =
                of_drill.filter(|work| wanted.is_none_or(|id| course.id_of(work.drill()) == id));
            let (listed, others): (Vec<Work>, Vec<Work>) =
                of_drill.partition(|work| work.is_draft() == self.drafts);
            let pick = |name: Option<&String>| match name {
                Some(name) => named(&all, name, drill),
                None => listed.first().copied().context(self.nothing(drill)),
            };
            if let Some(name) = &self.show {
                return print_code(context, practice, pick(name.as_ref())?);
            }
            match self.diff.as_deref() {
                None => self.list(context, store, &listed, others.len(), drill),
                Some([old, new]) => {
                    print_diff(context, practice, pick(Some(old))?, pick(Some(new))?)
                }
                Some([_, _, ..]) => bail!("--diff compares two attempts; name no more"),
                Some(names) => {
                    let new = pick(names.first())?;
                    print_diff(context, practice, before(&all, new)?, new)
                }
            }
        })
    }

    /// A drill that has left the catalogue still has its attempts.
    fn drill<'a>(&'a self, practice: &'a Practice, all: &[Work]) -> Result<Option<&'a str>> {
        Ok(match self.drill.as_deref() {
            None => None,
            Some(name) if all.iter().any(|work| work.drill() == name) => Some(name),
            Some(name) => Some(&practice.find(name)?.id),
        })
    }

    fn nothing(&self, drill: Option<&str>) -> String {
        let at = drill
            .map(|drill| format!(" at {drill}"))
            .unwrap_or_default();
        match (self.drafts, drill) {
            (true, _) => format!("No drafts{at}; `etude log` lists attempts."),
            (false, Some(drill)) => format!("No attempts{at} yet; `etude start {drill}` opens it."),
            (false, None) => "No attempts yet; `etude next` opens your first drill.".to_owned(),
        }
    }

    fn list(
        &self,
        context: &Context,
        store: &Store,
        listed: &[Work],
        others: usize,
        drill: Option<&str>,
    ) -> Result<Exit> {
        let usual = if context.json { 0 } else { USUAL_LIMIT };
        let shown = match self.limit.unwrap_or(usual) {
            0 => listed,
            limit => &listed[..limit.min(listed.len())],
        };
        if context.json {
            return print_all(store, shown);
        }
        let mut footer = match listed.first().map(|work| work.name()) {
            None => self.nothing(drill),
            Some(name) => {
                format!("`etude log --show {name}` prints the code, and `--diff` compares two.")
            }
        };
        if shown.len() < listed.len() {
            footer += &format!("\n`--limit 0` lists all {}.", listed.len());
        }
        if !self.drafts && others > 0 {
            footer += &format!("\n`--drafts` lists {}.", count(others, "draft"));
        }
        let (mut attempts, mut drafts) = (Vec::new(), Vec::new());
        for work in shown {
            match *work {
                Work::Attempt(numbered) => attempts.push(numbered),
                Work::Draft(draft) => drafts.push(draft),
            }
        }
        show(&match self.drafts {
            true => view::draft_list(&drafts, &footer, width()),
            false => view::attempt_list(&attempts, drill.is_none(), &footer, width()),
        })?;
        Ok(Exit::Done)
    }
}

/// One at a time, since all the code of a long history is too much to hold.
fn print_all(store: &Store, listed: &[Work]) -> Result<Exit> {
    stream(|out| {
        write!(out, "[")?;
        for (index, work) in listed.iter().enumerate() {
            let (comma, json) = (if index > 0 { "," } else { "" }, work.json(store)?);
            write!(out, "{comma}{}", printable_json(&json.to_string()))?;
        }
        Ok(writeln!(out, "]")?)
    })?;
    Ok(Exit::Done)
}

/// Off a terminal it is the code alone, so that it can be saved as a file.
fn print_code(context: &Context, practice: &Practice, work: Work) -> Result<Exit> {
    let json = work.json(&practice.store)?;
    let code = work.code(&json)?;
    practice.note_code_shown(work.drill(), context.now);
    if !io::stdout().is_terminal() {
        return context.answer(&json, || code);
    }
    let (title, language) = (work.title(), json["language"].as_str());
    context.present(&json, |width| {
        view::past_code(&title, &code, language, width)
    })
}

fn print_diff(context: &Context, practice: &Practice, old: Work, new: Work) -> Result<Exit> {
    let (from, to) = (old.json(&practice.store)?, new.json(&practice.store)?);
    let (old_code, new_code) = (old.code(&from)?, new.code(&to)?);
    for work in [old, new] {
        practice.note_code_shown(work.drill(), context.now);
    }
    let diff = view::unified_diff([&old.title(), &new.title()], [&old_code, &new_code]);
    let json = json!({"from": from, "to": to, "diff": diff});
    match io::stdout().is_terminal() {
        _ if diff.is_empty() => context.answer(&json, || {
            format!("The code is the same in {} and {}.", old.name(), new.name())
        }),
        true => context.present(&json, |width| view::code_diff(&diff, width)),
        false => context.answer(&json, || diff),
    }
}
