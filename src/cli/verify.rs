//! `verify`.

use anyhow::Result;
use clap::Args;

use super::{Context, Exit, print, warn};
use crate::catalogue::Drill;
use crate::lang::{self, LANGUAGES, Language, Toolchains};
use crate::verify::{DrillReport, Verifier};

/// Prove drills sound: their cases, mistakes, stubs and model solutions
#[derive(Args)]
#[command(after_help = "Example:\n  etude verify grid-bfs --lang python")]
pub struct Verify {
    /// Without any, every drill
    drills: Vec<String>,
    /// Run stubs and solutions in these languages only, instead of all that are installed
    #[arg(long, value_delimiter = ',')]
    lang: Vec<String>,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Verify {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (catalogue, tools) = (
            context.catalogue(),
            context.toolchains()?.with_compiler_pool(),
        );
        let languages = self.languages(&tools)?;
        let mut findings = Vec::new();
        let mut report = |finding: DrillReport| {
            if !context.json {
                let mark = if finding.faults.is_empty() {
                    "ok  "
                } else {
                    "FAIL"
                };
                let faults = finding.faults.iter().map(|fault| format!("\n     {fault}"));
                print(format!(
                    "{mark} {}{}",
                    finding.drill,
                    faults.collect::<String>()
                ))?;
            }
            findings.push(finding);
            Ok(())
        };
        let is_asked = |id: &String| self.drills.is_empty() || self.drills.contains(id);
        let is_broken = |name: &String| catalogue.broken.iter().any(|broken| broken.id == *name);
        let named = self.drills.iter().filter(|name| !is_broken(name));
        let drills: Vec<&Drill> = match self.drills.is_empty() {
            true => catalogue.drills().iter().collect(),
            false => named
                .map(|name| catalogue.find(name))
                .collect::<Result<_>>()?,
        };
        let verifier = Verifier {
            catalogue: &catalogue,
            languages: &languages,
            seed: self.seed,
            tools: &tools,
        };
        for broken in catalogue
            .broken
            .iter()
            .filter(|broken| is_asked(&broken.id))
        {
            let (drill, faults) = (broken.id.clone(), vec![broken.to_string()]);
            report(DrillReport { drill, faults })?;
        }
        verifier.verify_all(&drills, &mut report)?;

        findings.sort_by(|a, b| a.drill.cmp(&b.drill));
        let sound = findings
            .iter()
            .filter(|finding| finding.faults.is_empty())
            .count();
        let all = findings.len();
        context.answer(&findings, || format!("{sound} of {all} drills are sound."))?;
        Ok(Exit::passed_if(sound == all))
    }

    fn languages(&self, tools: &Toolchains) -> Result<Vec<&'static dyn Language>> {
        let installed =
            |language: &'static dyn Language| tools.tool(language.about()).map(|_| language);
        if !self.lang.is_empty() {
            return self
                .lang
                .iter()
                .map(|name| installed(lang::find(name)?))
                .collect();
        }
        let or_skip = |language: &&'static dyn Language| {
            installed(*language)
                .map_err(|error| warn(format_args!("skipped: {error}")))
                .ok()
        };
        Ok(LANGUAGES.iter().filter_map(or_skip).collect())
    }
}
