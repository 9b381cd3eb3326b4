//! Runs every check on each drill, on all cores.

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, mpsc};
use std::{mem, thread};

use anyhow::{Context, Result};
use serde::Serialize;

use super::check::DrillCheck;
use super::{cases, content, snapshot};
use crate::atomic;
use crate::catalogue::{Catalogue, Drill, SNAPSHOT};
use crate::drill::{Param, Signature};
use crate::grade::{self, Scope};
use crate::judge::Rules;
use crate::lang::{Language, Python, Toolchains};
use crate::process::threads::spawn_scoped;

pub struct Verifier<'a> {
    pub catalogue: &'a Catalogue,
    /// The languages whose stubs, model solutions and wrong solutions are run.
    pub languages: &'a [&'static dyn Language],
    pub seed: u64,
    /// Whether to shorten two slow checks of built-in drills: one stub is then compiled for each shape
    /// of signature, and the solutions of slow mistakes are not timed.
    pub is_quick: bool,
    pub tools: &'a Toolchains,
}

#[derive(Serialize)]
pub struct DrillReport {
    pub drill: String,
    /// Empty for a sound drill.
    pub faults: Vec<String>,
}

/// The shapes of signature whose stubs some drill of this run has already compiled.
type Shapes = Mutex<HashSet<String>>;

impl Verifier<'_> {
    /// Passes each report to `receive` as soon as it is ready.
    pub fn verify_all(
        &self,
        drills: &[&Drill],
        receive: impl FnMut(DrillReport) -> Result<()>,
    ) -> Result<()> {
        let shapes = Shapes::default();
        self.in_parallel(drills, |drill| self.verify(drill, &shapes), receive)
    }

    /// Writes the snapshot of the mistakes in each built-in drill's folder, and verifies the drill as
    /// it then is on disk.
    pub fn update_all(
        &self,
        drills: &[(&Path, &Drill)],
        receive: impl FnMut(DrillReport) -> Result<()>,
    ) -> Result<()> {
        let shapes = Shapes::default();
        let update = |(dir, drill): &(&Path, &Drill)| match self.update(drill, dir) {
            Ok(updated) => self.verify(&updated, &shapes),
            Err(error) => DrillReport {
                drill: drill.id.clone(),
                faults: vec![format!("{error:#}")],
            },
        };
        self.in_parallel(drills, update, receive)
    }

    fn in_parallel<T: Sync>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> DrillReport + Sync,
        mut receive: impl FnMut(DrillReport) -> Result<()>,
    ) -> Result<()> {
        let next = AtomicUsize::new(0);
        let (sender, reports) = mpsc::channel();
        thread::scope(|threads| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                let (sender, next, work) = (sender.clone(), &next, &work);
                spawn_scoped(threads, move || {
                    while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed))
                        && sender.send(work(item)).is_ok()
                    {}
                })?;
            }
            drop(sender);
            reports.into_iter().try_for_each(|report| {
                self.tools.cancel.check()?;
                receive(report)
            })
        })
    }

    fn update(&self, drill: &Drill, dir: &Path) -> Result<Drill> {
        let (path, text) = (
            dir.join(SNAPSHOT),
            snapshot::take(drill, self.tools)?.to_string(),
        );
        atomic::replace(&path, text.as_bytes())
            .with_context(|| format!("cannot write {}", path.display()))?;
        Drill::from_source_folder(dir)
    }

    fn verify(&self, drill: &Drill, shapes: &Shapes) -> DrillReport {
        let mut faults = content::faults(drill, self.catalogue);
        faults.extend(
            self.run_checks(drill, shapes)
                .unwrap_or_else(|error| vec![format!("{error:#}")]),
        );
        let drill = drill.id.clone();
        DrillReport { drill, faults }
    }

    fn run_checks(&self, drill: &Drill, shapes: &Shapes) -> Result<Vec<String>> {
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
            suite: &grade::suite(drill, self.seed, Scope::Everything, self.tools)?,
            languages: self.languages,
            tools: self.tools,
            faults: Vec::new(),
        };
        let is_thorough = !self.is_quick || !drill.is_built_in();
        check.check_written_answers()?;
        check.check_worked_example()?;
        check.check_generator()?;
        check.check_brute_force()?;
        check.check_large_cases()?;
        check.check_trace()?;
        check.check_mistakes()?;
        check.check_slow_mistakes(is_thorough)?;
        let is_new_shape = (shapes.lock().unwrap_or_else(PoisonError::into_inner))
            .insert(shape(&rules.manifest.signature));
        for &language in self.languages {
            check.check_solution(language)?;
            check.check_approaches(language)?;
            // Python's stub needs no compiler, and shows that the examples refuse a stub.
            if is_thorough || is_new_shape || language.about().name == Python.about().name {
                check.check_stub(language)?;
            }
        }
        Ok(check.faults)
    }
}

/// The signature without its names, which is all that the form of a stub depends on.
fn shape(signature: &Signature) -> String {
    let types = |params: &[Param]| {
        let types = params.iter().map(|param| (&param.ty, param.in_place));
        format!("{:?}", Vec::from_iter(types))
    };
    let mut shape = format!("{:?}", mem::discriminant(signature));
    shape += &types(signature.constructor());
    for function in signature.functions() {
        shape += &format!("{}{:?}", types(&function.params), function.returns);
    }
    shape
}
