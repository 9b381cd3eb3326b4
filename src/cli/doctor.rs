//! `etude doctor`.

use anyhow::{Result, bail, ensure};
use clap::Args;
use serde_json::json;

use super::{Context, Exit, print, print_json, show, width};
use crate::lang::{self, LANGUAGES, Language, Toolchains};
use crate::process::contained;
use crate::verify::{ToolchainReport, ToolchainStatus, check_toolchain};
use crate::view;

/// Test each toolchain by building and running a solution, and say how to install a missing one
#[derive(Args)]
#[command(after_help = "Example:\n  etude doctor")]
pub struct Doctor {
    /// First download the libraries that LeetCode gives this language, or every installed one
    #[arg(long, value_name = "LANGUAGE")]
    install: Option<Option<String>>,
}

impl Doctor {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (catalogue, tools) = (context.catalogue(), context.toolchains()?);
        let chosen = context
            .config
            .language
            .as_deref()
            .map(lang::find)
            .transpose()?;
        let only = self
            .install
            .as_ref()
            .and_then(Option::as_deref)
            .map(lang::find)
            .transpose()?;
        let languages = only.map_or(LANGUAGES.to_vec(), |it| vec![it]);
        if self.install.is_some() {
            install(only.map_or(tools.installed(), |it| vec![it]), &tools)?;
        }
        let contained = contained()?;
        let mut reports = Vec::new();
        for language in languages {
            let report = check_toolchain(language, &catalogue, &tools);
            tools.cancel.check()?;
            if !context.json {
                show(&view::toolchain_report(
                    &report,
                    language.about().title,
                    width(),
                ))?;
            }
            reports.push(report);
        }
        if !context.json {
            print(view::containment(contained))?;
        }
        ensure_a_language_works(only.or(chosen), &reports)?;
        if context.json {
            print_json(&json!({"languages": reports, "contained": contained}))?;
        }
        Ok(Exit::Done)
    }
}

/// One language's failure does not keep the others from theirs.
fn install(languages: Vec<&dyn Language>, tools: &Toolchains) -> Result<()> {
    let mut failures = Vec::new();
    for packages in languages.iter().filter_map(|language| language.packages()) {
        if packages.find(tools)?.is_none() {
            failures.extend(
                packages
                    .install(tools)
                    .err()
                    .map(|error| format!("{error:#}")),
            );
            tools.cancel.check()?;
        }
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(())
}

/// The learner's language must work; with none chosen, any will do.
fn ensure_a_language_works(
    chosen: Option<&dyn Language>,
    reports: &[ToolchainReport],
) -> Result<()> {
    let is_relevant = |report: &&ToolchainReport| {
        chosen.is_none_or(|language| language.about().name == report.language)
    };
    let relevant: Vec<&ToolchainReport> = reports.iter().filter(is_relevant).collect();
    if relevant
        .iter()
        .any(|report| report.status == ToolchainStatus::Ok)
    {
        return Ok(());
    }
    let why = relevant
        .iter()
        .find_map(|report| report.message.as_deref())
        .unwrap_or_default();
    match chosen {
        Some(language) => bail!(
            "your language, {}, does not work: {why}",
            language.about().title
        ),
        None => bail!("no language works: {why}"),
    }
}
