//! Grades one file: joins a drill, a language and the judge.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::catalogue::Drill;
use crate::drill::{Json, Signature, Validity};
use crate::judge::{
    self, Case, CaseRun, GradeReport, Judge, MOST_ENDLESS, PastFailures, Recording, Rules,
    ShortReply, Snapshot, TestSuite, has_endless,
};
use crate::lang::{self, About, Source, Steps, Toolchains};
use crate::process::threads::spawn_scoped;
use crate::process::{Answerer, Mode, Question};
use crate::text;

const LARGEST_SOURCE: u64 = 1 << 20;
/// A wrong solution of a learner's own drill that takes this long on a small case is taken to hang.
const WRONG_SOLUTION_LIMIT: Duration = Duration::from_millis(60);
const TRACE_LIMIT: Duration = Duration::from_secs(10);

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
    /// The examples, the learner's own inputs and the cases that they have been shown.
    Visible(PastFailures<'a>),
    /// One input, which must keep within the limits. The report has its `run`.
    Input(&'a Json),
}

impl Scope<'_> {
    fn has_hidden_cases(self) -> bool {
        matches!(self, Self::Everything | Self::Attempt(_))
    }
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
        let suite_builder = spawn_scoped(threads, || {
            let suite = suite(drill, seed, scope, tools)?;
            with_literals(suite, submission, tools)
        })?;
        let mut built = lang::build(source, &drill.manifest().signature, tools);
        if let Ok(Ok(learner)) = &mut built {
            learner.start()?;
        }
        let suite = suite_builder
            .join()
            .map_err(|_| anyhow!("the generator of {} panicked", drill.id))?;
        anyhow::Ok((built?, suite?))
    })?;
    let mut learner = match (built, scope) {
        (Ok(learner), _) => learner,
        (Err(message), Scope::Input(args)) => {
            let expected = suite.small[0].expected.clone();
            let run = CaseRun::compile_error(args.clone(), expected, message);
            return Ok(GradeReport::of_run(run));
        }
        (Err(message), _) => return Ok(GradeReport::compile_error(message, suite.cases().count())),
    };
    let about = source.language.about();
    with_judge(drill, &mut learner, about, scope, tools, |judge| {
        judge_scope(judge, &suite, scope)
    })
}

fn judge_scope(judge: &mut Judge, suite: &TestSuite, scope: Scope) -> Result<GradeReport> {
    let latest_input = match scope {
        Scope::Input(_) => return judge.judge_one(&suite.small[0]),
        Scope::Attempt(past_failures) => past_failures.own.last(),
        _ => None,
    };
    let mut report = judge.judge(suite)?;
    // Code that still fails is being debugged, so the prints on the learner's own input are wanted.
    let failure = report.failure.as_ref();
    let input = latest_input.filter(|args| failure.is_some_and(|it| it.args != **args));
    if let Some(case) = suite.small.iter().find(|case| Some(&case.args) == input) {
        report.run = Some(judge.run_case(case)?);
    }
    Ok(report)
}

/// The steps of the code on one input. Its language must be able to trace.
pub fn trace(
    source: Source,
    signature: &Signature,
    args: &Json,
    tools: &Toolchains,
) -> Result<Steps> {
    let question = Question {
        args: args.clone(),
        limit: TRACE_LIMIT,
    };
    let cannot =
        |message: &str| anyhow!("the code cannot be traced until this is fixed\n{message}");
    let mut code = lang::build(source, signature, tools)?.map_err(|message| cannot(&message))?;
    let reply = code.ask_in(Mode::Trace, &question)?;
    let steps = reply.map_err(|fault| match fault.is_limit() {
        true => anyhow!("one line ran out of time or memory; trace a smaller input"),
        false => cannot(&fault.message),
    })?;
    steps.read().context("the trace is garbled")
}

pub fn suite(drill: &Drill, seed: u64, scope: Scope, tools: &Toolchains) -> Result<TestSuite> {
    let mut reference = drill.reference(tools)?;
    reference.start()?;
    with_rules(drill, tools, |rules| match scope {
        Scope::Everything => TestSuite::new(rules, &mut reference, seed, PastFailures::default()),
        Scope::Attempt(past_failures) => TestSuite::new(rules, &mut reference, seed, past_failures),
        Scope::Examples => TestSuite::of_visible(rules, &mut reference, PastFailures::default()),
        Scope::Visible(past_failures) => {
            TestSuite::of_visible(rules, &mut reference, past_failures)
        }
        Scope::Input(args) => TestSuite::of_input(&mut reference, args),
    })
}

/// The suite with cases added for the numbers that this code writes out, unless it is to hold only
/// cases that the learner can see.
pub fn with_literals(
    mut suite: TestSuite,
    submission: Submission,
    tools: &Toolchains,
) -> Result<TestSuite> {
    let (drill, literals) = (submission.drill, submission.source.literals());
    if submission.scope.has_hidden_cases() && !literals.is_empty() {
        let mut reference = drill.reference(tools)?;
        with_rules(drill, tools, |rules| {
            suite.add_literals(rules, &mut reference, submission.seed, &literals)
        })?;
    }
    Ok(suite)
}

/// Runs `task` with a judge that has the drill's reference and known mistakes.
pub fn with_judge<T>(
    drill: &Drill,
    learner: &mut dyn Answerer,
    about: &About,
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
        limits: about.time_limits,
        notation: about.notation,
        reference: &mut drill.reference(tools)?,
        snapshot: scope.has_hidden_cases().then_some(&snapshot),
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
    check_limits(drill, args, tools)?.map_err(|broken| {
        anyhow!(
            "not an input of {0}: {broken}; `etude show {0}` gives the limits",
            drill.id
        )
    })
}

pub fn check_limits(drill: &Drill, args: &Json, tools: &Toolchains) -> Result<Validity> {
    with_rules(drill, tools, |rules| rules.admits(args))
}

/// Whether `got` is a right answer.
pub fn accepts(
    drill: &Drill,
    args: &Json,
    expected: &Json,
    got: &Json,
    tools: &Toolchains,
) -> Result<bool> {
    with_rules(drill, tools, |rules| {
        Ok(rules.accepts(args, expected, got)?.is_ok())
    })
}

fn with_rules<T>(
    drill: &Drill,
    tools: &Toolchains,
    ask: impl FnOnce(Rules) -> Result<T>,
) -> Result<T> {
    ask(Rules {
        manifest: drill.manifest(),
        cases: &*drill.cases(tools)?,
    })
}
