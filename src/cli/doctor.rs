//! `doctor`.

use anyhow::{Result, bail};
use clap::Args;
use serde_json::json;

use super::{Context, Exit, print, print_json, show, width};
use crate::lang::{self, LANGUAGES, Language};
use crate::process::contained;
use crate::verify::{Checkup, Health, examine};
use crate::view;

/// Test each toolchain by building and running a solution, and say how to install a missing one
#[derive(Args)]
#[command(after_help = "Example:\n  etude doctor")]
pub struct Doctor;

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
                show(&view::checkup(&checkup, language.about().title, width()))?;
            }
            checkups.push(checkup);
        }
        if !context.json {
            print(view::containment(contained))?;
        }
        can_practise(chosen, &checkups)?;
        if context.json {
            print_json(&json!({"languages": checkups, "contained": contained}))?;
        }
        Ok(Exit::Done)
    }
}

/// The learner's language must work; with none chosen, any will do.
fn can_practise(chosen: Option<&dyn Language>, checkups: &[Checkup]) -> Result<()> {
    let counts = |checkup: &&Checkup| {
        chosen.is_none_or(|language| language.about().name == checkup.language)
    };
    let counted: Vec<&Checkup> = checkups.iter().filter(counts).collect();
    if counted.iter().any(|checkup| checkup.status == Health::Ok) {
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
