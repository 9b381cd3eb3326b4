//! `etude doctor`.

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;

use super::{Context, Exit, print, print_json, show, width};
use crate::lang::{self, LANGUAGES, Language};
use crate::process::contained;
use crate::verify::{ToolchainReport, ToolchainStatus, check_toolchain};
use crate::view;

/// Test each toolchain by building and running a solution, and say how to install a missing one
#[derive(Args)]
#[command(after_help = "Example:\n  etude doctor")]
pub struct Doctor;

impl Doctor {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (catalogue, tools) = (context.catalogue(), context.toolchains()?);
        let chosen = context
            .config
            .language
            .as_deref()
            .map(lang::find)
            .transpose()?;
        let contained = contained()?;
        let mut reports = Vec::new();
        for &language in LANGUAGES {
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
        ensure_a_language_works(chosen, &reports)?;
        if context.json {
            print_json(&json!({"languages": reports, "contained": contained}))?;
        }
        Ok(Exit::Done)
    }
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
