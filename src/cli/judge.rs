//! Commands that run code and record nothing: `judge`, `solve` and `stub`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::{ARGS, Context, DRILL, Exit, LANG, print_json};
use crate::catalogue;
use crate::drill::parse_input;
use crate::grade::{self, Scope, Submission};
use crate::judge::{GradeReport, Verdict};
use crate::lang::{self, Source};
use crate::view::VerdictView;

/// Grade any file, and record nothing
#[derive(Args)]
#[command(after_help = "Example:\n  etude judge open-the-lock lock.py")]
pub struct Judge {
    #[arg(help = DRILL)]
    drill: String,
    /// A solution in any of the languages
    file: PathBuf,
    /// The same seed gives the same cases for the same file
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
    #[arg(help = DRILL)]
    drill: String,
    #[arg(allow_negative_numbers = true, help = ARGS)]
    args: Vec<String>,
}

/// Print the code to start from
#[derive(Args)]
#[command(after_help = "Example:\n  etude stub grid-bfs --lang rust")]
pub struct Stub {
    #[arg(help = DRILL)]
    drill: String,
    #[arg(long, help = LANG)]
    lang: Option<String>,
}

/// Answers cases for the etude that started it
#[derive(Args)]
pub struct Answer {
    drill: String,
}

/// The JSON of `judge` and `check`.
#[derive(Serialize)]
pub struct Graded<'a> {
    pub drill: &'a str,
    pub language: &'a str,
    pub seed: u64,
    #[serde(flatten)]
    pub report: &'a GradeReport,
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
        let report = grade::grade(submission, &context.toolchains()?, &|_| ())?;
        let graded = Graded {
            drill: &drill.id,
            language: language.about().name,
            seed,
            report: &report,
        };
        context.present(&graded, |width| {
            let file = self.file.to_string_lossy();
            let file = shlex::try_quote(&file).unwrap_or_default();
            let lang = self.lang.map(|name| format!(" --lang {name}"));
            let (id, lang) = (&drill.id, lang.unwrap_or_default());
            let command = format!("etude judge {id} {file}{lang} --seed {seed}");
            let view = VerdictView {
                drill,
                notation: language.about().notation,
                command: &command,
                width,
            };
            view.verdict(&report)
        })?;
        Ok(Exit::passed_if(report.verdict == Verdict::Pass))
    }
}

impl Solve {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        let args = parse_input(&drill.manifest().signature, &self.args.join("\n"))?;
        print_json(&grade::solve(drill, &args, &context.toolchains()?)?)?;
        Ok(Exit::Done)
    }
}

impl Stub {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let drill = catalogue.find(&self.drill)?;
        let language = context.language(self.lang.as_deref())?;
        let code = language.stub(&drill.manifest().signature);
        let json = json!({"drill": drill.id, "language": language.about().name, "code": code});
        context.answer(&json, || code)
    }
}

impl Answer {
    pub fn run(self) -> Result<Exit> {
        catalogue::serve(&self.drill).map(|()| Exit::Done)
    }
}
