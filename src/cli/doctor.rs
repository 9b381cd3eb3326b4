//! `doctor`.

use std::env;

use anyhow::{Context as _, Result, bail, ensure};
use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::{Context, Exit, print, print_json};
use crate::catalogue::Catalogue;
use crate::grade::{Scope, Submission, grade};
use crate::judge::Verdict;
use crate::lang::{self, LANGUAGES, Language, Source, Tool, Toolbox};
use crate::process::{Contained, contained, work_dir};

/// A broken compiler can say a great deal.
const LINES_SHOWN: usize = 8;

/// Test each toolchain by building and running a solution, and say how to install a missing one
#[derive(Args)]
#[command(after_help = "Example:\n  etude doctor")]
pub struct Doctor {}

#[derive(Serialize)]
struct Checkup {
    language: &'static str,
    status: Status,
    program: Option<String>,
    version: Option<String>,
    /// What is wrong, and its cure.
    message: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    Missing,
    Broken,
}

impl Doctor {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (catalogue, tools) = (context.catalogue(), context.toolbox()?);
        let chosen = context
            .config
            .language
            .as_deref()
            .map(lang::find)
            .transpose()?;
        let contained = contained()?;
        let mut checkups = Vec::new();
        for &language in LANGUAGES {
            let checkup = examine(language, &catalogue, &tools);
            tools.cancel.check()?;
            if !context.json {
                print(checkup.text(language))?;
            }
            checkups.push(checkup);
        }
        if !context.json {
            print(containment(contained))?;
        }
        can_practise(chosen, &checkups)?;
        if context.json {
            print_json(&json!({"languages": checkups, "contained": contained}))?;
        }
        Ok(Exit::Done)
    }
}

impl Checkup {
    fn text(&self, language: &dyn Language) -> String {
        let mark = match self.status {
            Status::Ok => "ok",
            Status::Missing => "missing",
            Status::Broken => "BROKEN",
        };
        let found = self.program.as_ref().map(|program| match &self.version {
            Some(version) => format!("{version}  ({program})"),
            None => program.clone(),
        });
        let said = self.message.iter().flat_map(|message| message.lines());
        let lines = found.as_deref().into_iter().chain(said.take(LINES_SHOWN));
        let lines: Vec<String> = lines
            .map(|line| line.replace(char::is_control, " "))
            .collect();
        let lead = format!("{mark:<8} {:<11} ", language.about().title);
        format!(
            "{lead}{}",
            lines.join(&format!("\n{}", " ".repeat(lead.len())))
        )
    }
}

fn examine(language: &'static dyn Language, catalogue: &Catalogue, tools: &Toolbox) -> Checkup {
    let tool = tools.tool(language.about());
    let program = tool
        .as_ref()
        .ok()
        .map(|tool| tool.program.display().to_string());
    let version = tool.as_ref().ok().and_then(|tool| version(tool, tools));
    let outcome = tool.and_then(|_| try_out(language, catalogue, tools));
    Checkup {
        language: language.about().name,
        status: match (&outcome, &program) {
            (Ok(()), _) => Status::Ok,
            (Err(_), None) => Status::Missing,
            (Err(_), Some(_)) => Status::Broken,
        },
        program,
        version,
        message: outcome.err().map(|error| format!("{error:#}")),
    }
}

/// Grades the shortest model solution on its examples. With none, a stub must build and run.
fn try_out(language: &'static dyn Language, catalogue: &Catalogue, tools: &Toolbox) -> Result<()> {
    let drills = catalogue
        .drills()
        .iter()
        .filter(|drill| drill.is_built_in());
    let drill = drills
        .min_by_key(|drill| drill.solution(language).map_or(usize::MAX, str::len))
        .context("this build of etude has no drills; install it again")?;
    let (solution, about) = (drill.solution(language), language.about());
    let stub = language.stub(&drill.manifest().signature);
    let source = Source {
        language,
        path: &about.file_name(&drill.id),
        text: solution.unwrap_or(&stub),
    };
    let submission = Submission {
        drill,
        source,
        seed: 0,
        scope: Scope::Examples,
    };
    let report = grade(submission, tools)?;
    let works = match report.verdict {
        Verdict::Pass => true,
        Verdict::WrongAnswer | Verdict::RuntimeError => solution.is_none(),
        _ => false,
    };
    ensure!(
        works,
        "the {} toolchain fails on code that is sound; {}\n{}",
        about.title,
        about.install,
        report.message
    );
    Ok(())
}

/// The first line that the program prints about itself.
fn version(tool: &Tool, tools: &Toolbox) -> Option<String> {
    let dir = work_dir().ok()?;
    // A version manager's shim needs its own variables.
    let variables =
        env::vars_os().filter_map(|(name, value)| Some((name.into_string().ok()?, value)));
    let launch = variables.fold(tool.launch(dir.path()), |launch, (name, value)| {
        launch.env(&name, value)
    });
    let launch = launch.env("TMPDIR", dir.path());
    ["--version", "version"].into_iter().find_map(|word| {
        let output = tools
            .compile(&launch.clone().arg(word))
            .ok()
            .filter(|output| output.succeeded)?;
        // A JVM first says which options it took from the environment.
        let mut lines = output
            .text
            .lines()
            .filter(|line| !line.contains("Picked up "));
        lines.next().map(str::to_owned)
    })
}

fn containment(contained: Contained) -> String {
    let files = match contained.files {
        true => "can write only in its temp folder",
        false => {
            "can write wherever you can (stopping that needs Landlock, in Linux 5.13 or newer)"
        }
    };
    let network = match contained.network {
        true => "can open no network connection",
        false => "can use the network (stopping that needs Linux's seccomp)",
    };
    format!("\nHere, graded code\n  has limits on its time and memory\n  {files}\n  {network}")
}

/// The learner's language must work; with none chosen, any will do.
fn can_practise(chosen: Option<&dyn Language>, checkups: &[Checkup]) -> Result<()> {
    let counts = |checkup: &&Checkup| {
        chosen.is_none_or(|language| language.about().name == checkup.language)
    };
    let counted: Vec<&Checkup> = checkups.iter().filter(counts).collect();
    if counted.iter().any(|checkup| checkup.status == Status::Ok) {
        return Ok(());
    }
    let why = counted
        .iter()
        .find_map(|checkup| checkup.message.as_deref())
        .unwrap_or_default();
    match chosen {
        Some(language) => bail!(
            "your language, {}, does not work: {why}",
            language.about().title
        ),
        None => bail!("no language works: {why}"),
    }
}
