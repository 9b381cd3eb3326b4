//! `verify`.

use std::path::Path;

use anyhow::Result;
use clap::Args;

use super::{Context, Exit, print, warn};
use crate::catalogue::Drill;
use crate::lang::{self, LANGUAGES, Language, Toolchains};
use crate::verify::{DrillReport, Verifier};

/// Prove drills sound: their cases, mistakes, stubs and model solutions
#[derive(Args)]
#[command(after_help = "Examples:\n  etude verify grid-bfs --lang python\n  \
                        etude verify --update drills/search/grid-bfs")]
pub struct Verify {
    /// Drills, or their folders in etude's source. Without any, every drill
    drills: Vec<String>,
    /// First rewrite the snapshot of the mistakes in each folder
    #[arg(long, requires = "drills")]
    update: bool,
    /// Compile one stub for each shape of signature, and time no slow mistake
    #[arg(long)]
    quick: bool,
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
        let is_folder = |name: &&String| self.update || Drill::is_source_folder(Path::new(name));
        let (folders, names): (Vec<&String>, Vec<&String>) =
            self.drills.iter().partition(is_folder);
        let folders = Vec::from_iter(folders.into_iter().map(Path::new));
        let on_disk = folders.iter().map(|dir| Drill::from_source_folder(dir));
        let on_disk = on_disk.collect::<Result<Vec<_>>>()?;
        let is_asked = |id: &String| self.drills.is_empty() || names.contains(&id);
        let is_broken = |name: &String| catalogue.broken.iter().any(|broken| broken.id == *name);
        let named = names.iter().filter(|name| !is_broken(name));
        let drills: Vec<&Drill> = match self.drills.is_empty() {
            true => catalogue.drills().iter().collect(),
            false => (named.map(|name| catalogue.find(name)))
                .chain(on_disk.iter().map(Ok))
                .collect::<Result<_>>()?,
        };
        let verifier = Verifier {
            catalogue: &catalogue,
            languages: &languages,
            seed: self.seed,
            is_quick: self.quick,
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
        if self.update {
            verifier.update_all(&Vec::from_iter(folders.into_iter().zip(&on_disk)), report)?;
        } else {
            verifier.verify_all(&drills, report)?;
        }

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
            |language: &'static dyn Language| tools.ensure_ready(language).map(|()| language);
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
