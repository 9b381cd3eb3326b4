//! Proves that a toolchain works, by building and running a solution with it.

use anyhow::{Context, Result, ensure};
use serde::Serialize;

use crate::catalogue::Catalogue;
use crate::grade::{Scope, Submission, grade};
use crate::judge::Verdict;
use crate::lang::{Language, Source, Toolchains};
use crate::process::MissingLibrary;

#[derive(Serialize)]
pub struct ToolchainReport {
    pub language: &'static str,
    pub status: ToolchainStatus,
    pub program: Option<String>,
    pub version: Option<String>,
    /// What is wrong, and its cure.
    pub message: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ToolchainStatus {
    Ok,
    Missing,
    Broken,
}

pub fn check_toolchain(
    language: &'static dyn Language,
    catalogue: &Catalogue,
    tools: &Toolchains,
) -> ToolchainReport {
    let tool = tools.tool(language.about());
    let program = tool
        .as_ref()
        .ok()
        .map(|tool| tool.program.display().to_string());
    let version = tool.as_ref().ok().and_then(|tool| tools.version(tool));
    let result = tool.and_then(|_| build_and_run(language, catalogue, tools));
    ToolchainReport {
        language: language.about().name,
        status: match (&result, &program) {
            (Ok(()), _) => ToolchainStatus::Ok,
            (Err(_), None) => ToolchainStatus::Missing,
            (Err(error), _) if error.is::<MissingLibrary>() => ToolchainStatus::Missing,
            (Err(_), Some(_)) => ToolchainStatus::Broken,
        },
        program,
        version,
        message: result.err().map(|error| format!("{error:#}")),
    }
}

/// Grades the shortest model solution on its examples. With none, a stub must build and run.
fn build_and_run(
    language: &'static dyn Language,
    catalogue: &Catalogue,
    tools: &Toolchains,
) -> Result<()> {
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
    let report = grade(submission, tools, &|_| ())?;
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
