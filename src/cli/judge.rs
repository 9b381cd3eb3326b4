//! Commands that run code and record nothing: `judge`, `solve` and `stub`.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use clap::Args;
use serde::Serialize;
use serde_json::Value;

use super::{Context, Exit, print, print_json, show, width};
use crate::catalogue;
use crate::drill::Json;
use crate::grade::{self, Scope, Submission};
use crate::judge::{Report, Verdict};
use crate::lang::{self, Source};
use crate::view;

/// Grade any file, and record nothing
#[derive(Args)]
#[command(after_help = "Example:\n  etude judge open-the-lock lock.py")]
pub struct Judge {
    drill: String,
    file: PathBuf,
    /// The same seed gives the same cases
    #[arg(long)]
    seed: Option<u64>,
    /// The file's language, where its extension does not tell
    #[arg(long)]
    lang: Option<String>,
}

/// Print the reference answer to one input
#[derive(Args)]
#[command(after_help = "Example:\n  etude solve open-the-lock '[\"0001\"]' '\"0003\"'")]
pub struct Solve {
    drill: String,
    /// One JSON value for each argument
    #[arg(allow_negative_numbers = true)]
    args: Vec<String>,
}

/// Print the code to start from
#[derive(Args)]
#[command(after_help = "Example:\n  etude stub grid-bfs --lang rust")]
pub struct Stub {
    drill: String,
    #[arg(long)]
    lang: Option<String>,
}

/// Answers cases for the etude that started it
#[derive(Args)]
pub struct Answer {
    drill: String,
    index: usize,
}

/// The JSON of `judge` and `check`.
#[derive(Serialize)]
pub struct Graded<'a> {
    pub drill: &'a str,
    pub language: &'a str,
    pub seed: u64,
    #[serde(flatten)]
    pub report: &'a Report,
}

impl Judge {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        let text = grade::read_source(&self.file)?;
        let language = match &self.lang {
            Some(name) => lang::find(name)?,
            None => lang::of_file(&self.file)?,
        };
        let seed = self.seed.unwrap_or_else(grade::fresh_seed);
        let submission = Submission {
            drill,
            source: Source {
                language,
                path: &self.file,
                text: &text,
            },
            seed,
            scope: Scope::Everything,
        };
        let report = grade::grade(submission, &context.toolbox()?)?;
        let graded = Graded {
            drill: &drill.id,
            language: language.about().name,
            seed,
            report: &report,
        };
        if context.json {
            print_json(&graded)?;
        } else {
            let file = self.file.to_string_lossy();
            let file = shlex::try_quote(&file).unwrap_or_default();
            let lang = self
                .lang
                .map_or(String::new(), |name| format!(" --lang {name}"));
            let command = format!("etude judge {} {file}{lang} --seed {seed}", drill.id);
            show(&view::verdict(drill, &report, &command, width()))?;
        }
        Ok(if report.verdict == Verdict::Pass {
            Exit::Done
        } else {
            Exit::NotPassed
        })
    }
}

impl Solve {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        print_json(&grade::solve(
            drill,
            &parse_args(&self.args)?,
            &context.toolbox()?,
        )?)?;
        Ok(Exit::Done)
    }
}

impl Stub {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        let language = context.language(self.lang.as_deref())?;
        let code = language.stub(&drill.manifest().signature);
        if context.json {
            print_json(
                &serde_json::json!({"drill": drill.id, "language": language.about().name, "code": code}),
            )?;
        } else {
            print(code)?;
        }
        Ok(Exit::Done)
    }
}

impl Answer {
    pub fn run(self) -> Result<Exit> {
        catalogue::serve(&self.drill, self.index).map(|()| Exit::Done)
    }
}

/// One case from one JSON value for each argument.
pub fn parse_args(args: &[String]) -> Result<Json> {
    let parse = |arg: &String| {
        serde_json::from_str(arg).with_context(|| {
            format!("{arg:.60} is not JSON; quote it for the shell, as in '[1, 2]' or '\"text\"'")
        })
    };
    Ok(Json::of(
        &args.iter().map(parse).collect::<Result<Vec<Value>>>()?,
    ))
}
