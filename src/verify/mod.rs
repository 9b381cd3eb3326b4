//! Proves a drill sound, or a toolchain.

mod cases;
mod content;
mod mistakes;
mod solutions;
mod suspects;
mod toolchain;
mod trace;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::Result;
use serde::Serialize;

pub use toolchain::{ToolchainReport, ToolchainStatus, check_toolchain};

use crate::catalogue::{Catalogue, Drill};
use crate::grade::{self, Scope};
use crate::judge::{Rules, TestSuite};
use crate::lang::{Language, Python, Toolchains};

pub struct Verifier<'a> {
    pub catalogue: &'a Catalogue,
    /// The languages whose stubs and model solutions are run.
    pub languages: &'a [&'static dyn Language],
    pub seed: u64,
    pub tools: &'a Toolchains,
}

#[derive(Serialize)]
pub struct DrillReport {
    pub drill: String,
    /// Empty for a sound drill.
    pub faults: Vec<String>,
}

/// One drill under examination.
struct DrillCheck<'a> {
    drill: &'a Drill,
    rules: Rules<'a>,
    suite: TestSuite,
    suspects: suspects::Suspects,
    tools: &'a Toolchains,
    faults: Vec<String>,
}

impl Verifier<'_> {
    /// Works on every core, and hands over each finding as it comes.
    pub fn verify_all(
        &self,
        drills: &[&Drill],
        mut found: impl FnMut(DrillReport) -> Result<()>,
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let (sender, findings) = mpsc::channel();
        thread::scope(|threads| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let (sender, next) = (sender.clone(), &next);
                threads.spawn(move || {
                    while let Some(drill) = drills.get(next.fetch_add(1, Ordering::Relaxed))
                        && sender.send(self.verify(drill)).is_ok()
                    {}
                });
            }
            drop(sender);
            findings.into_iter().try_for_each(|finding| {
                self.tools.cancel.check()?;
                found(finding)
            })
        })
    }

    fn verify(&self, drill: &Drill) -> DrillReport {
        let mut faults = content::faults(drill, self.catalogue);
        faults.extend(
            self.run(drill)
                .unwrap_or_else(|error| vec![format!("{error:#}")]),
        );
        let drill = drill.id.clone();
        DrillReport { drill, faults }
    }

    fn run(&self, drill: &Drill) -> Result<Vec<String>> {
        let rules = Rules {
            manifest: drill.manifest(),
            cases: &*drill.cases(self.tools)?,
        };
        let illegal = cases::illegal_written_cases(rules)?;
        if !illegal.is_empty() {
            return Ok(illegal);
        }
        let mut check = DrillCheck {
            drill,
            rules,
            suite: grade::suite(drill, self.seed, Scope::Everything, self.tools)?,
            suspects: Default::default(),
            tools: self.tools,
            faults: Vec::new(),
        };
        check.check_written_answers()?;
        check.check_generator()?;
        check.check_brute_force()?;
        check.check_large_cases()?;
        check.check_trace()?;
        check.check_mistakes()?;
        for &language in self.languages {
            check.check_solution(language)?;
            check.check_stub(language)?;
            if language.about().name == Python.about().name {
                check.check_mistakes_in_python()?;
            }
        }
        Ok(check.faults)
    }
}

impl DrillCheck<'_> {
    fn expect(&mut self, holds: bool, fault: impl FnOnce() -> String) {
        if !holds {
            self.faults.push(fault());
        }
    }
}
