//! `etude log`: past attempts and drafts, with their code.

use std::io::{self, IsTerminal};
use std::time::Duration;

use anyhow::{Context as _, Result, bail};
use clap::Args;
use serde_json::{Value, json};
use similar::TextDiff;

use super::output::stream;
use super::{Context, Exit, show, width};
use crate::practice::Practice;
use crate::schedule::{Course, History, Logged};
use crate::store::{Draft, Store};
use crate::text::printable;
use crate::view::{self, words::count};

const USUAL_LIMIT: usize = 20;
/// After this a diff is still right, but may not be the shortest.
const DIFF_PATIENCE: Duration = Duration::from_secs(1);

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

/// Anything that may hold code.
#[derive(Clone, Copy)]
enum Work<'a> {
    Attempt(&'a Logged<'a>),
    Draft(&'a Draft),
}

impl Log {
    pub fn run(self, context: &Context) -> Result<Exit> {
        context.browse(|practice| {
            practice.sync();
            let store = &practice.store;
            let (course, records) = (Course::of(practice.catalogue), store.log()?);
            let (log, drafts) = (History::new(&course, &records).log(), store.drafts()?);
            let attempts = log.iter().rev().map(Work::Attempt);
            let all = Vec::from_iter(attempts.chain(drafts.iter().rev().map(Work::Draft)));
            let drill = self.drill(practice, &all)?;
            let of_drill = all.iter().copied();
            let of_drill = of_drill.filter(|work| drill.is_none_or(|drill| work.drill() == drill));
            let (listed, others): (Vec<Work>, Vec<Work>) =
                of_drill.partition(|work| work.is_draft() == self.drafts);
            let pick = |name: Option<&String>| match name {
                Some(name) => named(&all, name, drill),
                None => listed.first().copied().context(self.nothing(drill)),
            };
            if let Some(name) = &self.show {
                return print_code(context, store, pick(name.as_ref())?);
            }
            match self.diff.as_deref() {
                None => self.list(context, store, &listed, others.len(), drill),
                Some([old, new]) => print_diff(context, store, pick(Some(old))?, pick(Some(new))?),
                Some([_, _, ..]) => bail!("--diff compares two attempts; name no more"),
                Some(names) => {
                    let new = pick(names.first())?;
                    print_diff(context, store, before(&all, new)?, new)
                }
            }
        })
    }

    /// A drill that has left the catalogue still has its attempts.
    fn drill<'a>(&'a self, practice: &'a Practice, all: &[Work]) -> Result<Option<&'a str>> {
        Ok(match self.drill.as_deref() {
            None => None,
            Some(name) if all.iter().any(|work| work.drill() == name) => Some(name),
            Some(name) => Some(&practice.catalogue.find(name)?.id),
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
                Work::Attempt(logged) => attempts.push(logged),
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

impl<'a> Work<'a> {
    fn is_draft(self) -> bool {
        matches!(self, Self::Draft(_))
    }

    fn name(self) -> String {
        match self {
            Self::Attempt(logged) => logged.number.to_string(),
            Self::Draft(draft) => draft.name.clone(),
        }
    }

    fn drill(self) -> &'a str {
        match self {
            Self::Attempt(logged) => &logged.counted.attempt.drill,
            Self::Draft(draft) => &draft.drill,
        }
    }

    fn title(self) -> String {
        let (noun, at) = match self {
            Self::Attempt(logged) => ("attempt", logged.counted.attempt.finished_at),
            Self::Draft(draft) => ("draft", draft.saved_at),
        };
        let (name, drill) = (self.name(), self.drill().escape_debug());
        format!("{noun} {name} at {drill}, {}", at.format("%Y-%m-%d %H:%M"))
    }

    /// In full, with its code.
    fn json(self, store: &Store) -> Result<Value> {
        let logged = match self {
            Self::Attempt(logged) => logged,
            Self::Draft(draft) => return Ok(serde_json::to_value(draft)?),
        };
        let whole = store.attempt(&logged.counted.attempt.id)?;
        let attempt = whole.as_ref().unwrap_or(logged.counted.attempt);
        let mut json = serde_json::to_value(attempt)?;
        json["name"] = json!(self.name());
        json["rating"] = json!(logged.counted.rated.rating);
        json["undone"] = json!(logged.undone);
        // An export leaves these out where they are unknown.
        for field in ["language", "seconds", "code"] {
            json[field] = json[field].take();
        }
        Ok(json)
    }

    /// Its code from `json`, with Unix line ends.
    fn code(self, json: &Value) -> Result<String> {
        let code = json["code"].as_str().with_context(|| {
            let title = self.title();
            format!("no code was recorded with {title}; name another that `etude log` lists")
        })?;
        Ok(code.replace("\r\n", "\n"))
    }
}

/// By its name in the list, or else by its id.
fn named<'a>(all: &[Work<'a>], name: &str, drill: Option<&str>) -> Result<Work<'a>> {
    let has_id = |work: &&Work| matches!(work, Work::Attempt(it) if it.counted.attempt.id == name);
    let by_name = all.iter().find(|work| work.name() == name);
    let Some(&work) = by_name.or_else(|| all.iter().find(has_id)) else {
        bail!("no attempt or draft is called {name:?}; use a name from the left of `etude log`");
    };
    match drill.filter(|&drill| drill != work.drill()) {
        Some(drill) => bail!("that is {}; leave out {drill} to see it", work.title()),
        None => Ok(work),
    }
}

/// The one before it of its kind at its drill. `all` is newest first.
fn before<'a>(all: &[Work<'a>], work: Work) -> Result<Work<'a>> {
    let alike = all.iter().copied();
    let alike = alike.filter(|it| (it.drill(), it.is_draft()) == (work.drill(), work.is_draft()));
    let name = work.name();
    let earlier = alike.skip_while(|it| it.name() != name).nth(1);
    earlier.with_context(|| {
        let title = work.title();
        format!("{title} is the first at its drill; give --diff two names from `etude log`")
    })
}

/// One at a time, since all the code of a long history is too much to hold.
fn print_all(store: &Store, listed: &[Work]) -> Result<Exit> {
    stream(|out| {
        write!(out, "[")?;
        for (index, work) in listed.iter().enumerate() {
            let (comma, json) = (if index > 0 { "," } else { "" }, work.json(store)?);
            write!(out, "{comma}{json}")?;
        }
        Ok(writeln!(out, "]")?)
    })?;
    Ok(Exit::Done)
}

/// Off a terminal it is the code alone, so that it can be saved as a file.
fn print_code(context: &Context, store: &Store, work: Work) -> Result<Exit> {
    let json = work.json(store)?;
    let code = work.code(&json)?;
    context.answer(&json, || {
        if !io::stdout().is_terminal() {
            return printable(&code);
        }
        let language = json["language"].as_str();
        view::ansi(&view::past_code(&work.title(), &code, language, width()))
    })
}

fn print_diff(context: &Context, store: &Store, old: Work, new: Work) -> Result<Exit> {
    let (from, to) = (old.json(store)?, new.json(store)?);
    let (old_code, new_code) = (old.code(&from)?, new.code(&to)?);
    let diff = TextDiff::configure()
        .timeout(DIFF_PATIENCE)
        .diff_lines(old_code.as_str(), new_code.as_str())
        .unified_diff()
        .header(&old.title(), &new.title())
        .to_string();
    context.answer(&json!({"from": from, "to": to, "diff": diff}), || {
        match io::stdout().is_terminal() || diff.is_empty() {
            true => view::ansi(&view::code_diff(&diff, width())),
            false => printable(&diff),
        }
    })
}
