//! Grades one file: joins a drill, a language and the judge.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::thread;

use anyhow::{Context, Result, anyhow, ensure};

use crate::catalogue::Drill;
use crate::drill::{Json, Mistake};
use crate::judge::{self, GradeReport, Judge, PastFailures, Rules, TestSuite};
use crate::lang::{self, Source, TimeLimits, Toolchains};
use crate::process::Answerer;
use crate::text;

const LARGEST_SOURCE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub drill: &'a Drill,
    pub source: Source<'a>,
    pub seed: u64,
    pub scope: Scope<'a>,
}

#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// Every case; the smallest failing one is shown.
    Everything,
    /// Every case, and those that the learner has met. A hidden case is shown only once all the
    /// visible ones pass.
    Attempt(PastFailures<'a>),
    Examples,
}

/// Reads a source file, however it was saved.
pub fn read_source(path: &Path) -> Result<String> {
    let name = path.display();
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(LARGEST_SOURCE + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {name}; check the path"))?;
    ensure!(
        bytes.len() as u64 <= LARGEST_SOURCE,
        "{name} is over 1 MiB, which is too large for a solution; check the path, or cut it down"
    );
    text::decode(&bytes).with_context(|| format!("cannot read {name}"))
}

/// Short enough to type, and exact in any JSON reader.
pub fn fresh_seed() -> u64 {
    uuid::Uuid::new_v4().as_u64_pair().1 % 1_000_000_000
}

pub fn grade(submission: Submission, tools: &Toolchains) -> Result<GradeReport> {
    let Submission {
        drill,
        source,
        seed,
        scope,
    } = submission;
    let (built, suite) = thread::scope(|threads| {
        // The cases are made while the compiler runs and the harness starts.
        let suite_builder = threads.spawn(|| suite(drill, seed, scope, tools));
        let mut built = lang::build(source, &drill.manifest().signature, tools);
        if let Ok(Ok(learner)) = &mut built {
            learner.start()?;
        }
        let suite = suite_builder
            .join()
            .map_err(|_| anyhow!("the generator of {} panicked", drill.id))?;
        anyhow::Ok((built?, suite?))
    })?;
    match built {
        Ok(mut learner) => {
            let limits = source.language.about().time_limits;
            with_judge(drill, &mut learner, limits, scope, tools, |judge| {
                judge.judge(&suite)
            })
        }
        Err(message) => Ok(GradeReport::compile_error(message, suite.cases().count())),
    }
}

pub fn suite(drill: &Drill, seed: u64, scope: Scope, tools: &Toolchains) -> Result<TestSuite> {
    let mut reference = drill.reference(tools)?;
    reference.start()?;
    let rules = Rules {
        manifest: drill.manifest(),
        cases: &*drill.cases(tools)?,
    };
    match scope {
        Scope::Everything => TestSuite::new(rules, &mut reference, seed, PastFailures::default()),
        Scope::Attempt(past_failures) => TestSuite::new(rules, &mut reference, seed, past_failures),
        Scope::Examples => TestSuite::of_examples(rules, &mut reference),
    }
}

/// Runs `task` with a judge that has the drill's reference and known mistakes.
pub fn with_judge<T>(
    drill: &Drill,
    learner: &mut dyn Answerer,
    limits: TimeLimits,
    scope: Scope,
    tools: &Toolchains,
    task: impl FnOnce(&mut Judge) -> Result<T>,
) -> Result<T> {
    let mistaken = |mistake: &Mistake, variant: usize| -> Result<Box<dyn Answerer>> {
        let mut runner = drill.mistaken(mistake, variant, tools)?;
        runner.start()?;
        Ok(Box::new(runner))
    };
    let mut judge = Judge {
        rules: Rules {
            manifest: drill.manifest(),
            cases: &*drill.cases(tools)?,
        },
        learner,
        limits,
        reference: &mut drill.reference(tools)?,
        mistaken: (!matches!(scope, Scope::Examples)).then_some(&mistaken),
        visible_first: !matches!(scope, Scope::Everything),
    };
    task(&mut judge)
}

/// The reference's answer, or an error that names the limit that the arguments break.
pub fn solve(drill: &Drill, args: &Json, tools: &Toolchains) -> Result<Json> {
    admit(drill, args, tools)?;
    judge::solve(&mut drill.reference(tools)?, args)
}

/// An error that names the limit that the arguments break, if they break one.
pub fn admit(drill: &Drill, args: &Json, tools: &Toolchains) -> Result<()> {
    let rules = Rules {
        manifest: drill.manifest(),
        cases: &*drill.cases(tools)?,
    };
    rules.admits(args)?.map_err(|broken| {
        anyhow!(
            "not an input of {0}: {broken}; `etude show {0}` gives the limits",
            drill.id
        )
    })
}
