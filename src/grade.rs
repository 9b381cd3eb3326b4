//! Grades one file: joins a drill, a language and the judge.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::catalogue::Drill;
use crate::drill::Json;
use crate::judge::{
    self, Case, GradeReport, Judge, MOST_ENDLESS, PastFailures, Recording, Rules, ShortReply,
    Snapshot, TestSuite, has_endless,
};
use crate::lang::{self, Source, TimeLimits, Toolchains};
use crate::process::Answerer;
use crate::process::threads::spawn_scoped;
use crate::text;

const LARGEST_SOURCE: u64 = 1 << 20;
/// A wrong solution of a learner's own drill that takes this long on a small case is taken to hang.
const WRONG_SOLUTION_LIMIT: Duration = Duration::from_millis(60);

#[derive(Clone, Copy)]
pub struct Submission<'a> {
    pub drill: &'a Drill,
    pub source: Source<'a>,
    pub seed: u64,
    pub scope: Scope<'a>,
}

/// Which cases to run.
#[derive(Clone, Copy)]
pub enum Scope<'a> {
    /// Every case; the smallest failing one is shown.
    Everything,
    /// Every case, and those that the learner has met. A hidden case is shown only once all the
    /// visible ones pass.
    Attempt(PastFailures<'a>),
    Examples,
}

/// Reads a source file in any common encoding.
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

/// A random seed that is short enough to type, and that any JSON reader keeps exact.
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
        let suite_builder = spawn_scoped(threads, || suite(drill, seed, scope, tools))?;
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
    let rules = Rules {
        manifest: drill.manifest(),
        cases: &*drill.cases(tools)?,
    };
    let snapshot = |cases: &[&Case], replies: &[ShortReply]| {
        if drill.is_built_in() {
            return drill.snapshot();
        }
        // Waiting for further endless runs only helps to name code that has some too.
        let has_hung = replies.contains(&ShortReply::Endless);
        let most_endless = if has_hung { MOST_ENDLESS } else { 1 };
        let cases = cases.iter().copied().cloned().collect();
        record_snapshot(drill, rules, cases, most_endless, tools)
    };
    let mut judge = Judge {
        rules,
        learner,
        limits,
        reference: &mut drill.reference(tools)?,
        snapshot: (!matches!(scope, Scope::Examples)).then_some(&snapshot),
        visible_first: !matches!(scope, Scope::Everything),
    };
    task(&mut judge)
}

/// Runs the wrong solutions of a learner's own drill, which stores no snapshot of them. Those whose
/// toolchain is missing are left out.
pub fn record_snapshot(
    drill: &Drill,
    rules: Rules,
    cases: Vec<Case>,
    most_endless: usize,
    tools: &Toolchains,
) -> Result<Snapshot> {
    // All are started first, so that the later ones load while the earlier ones answer.
    let mut started = Vec::new();
    for wrong in drill.failing_solutions()? {
        if tools.tool(wrong.language.about()).is_ok() {
            let mut code = drill.build(&wrong, tools)?;
            code.start()?;
            started.push((wrong, code));
        }
    }
    let mut recordings = Vec::new();
    for (wrong, mut code) in started {
        let limit = |_| WRONG_SOLUTION_LIMIT;
        recordings.push(Recording {
            name: wrong.name,
            mistake: wrong.mistake.id.clone(),
            replies: judge::record(&mut code, rules, &cases, &limit, &has_endless(most_endless))?,
        });
    }
    Ok(Snapshot { cases, recordings })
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
