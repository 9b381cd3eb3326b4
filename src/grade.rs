//! Grades one file: joins a drill, a language and the judge.

use std::cell::{Cell, OnceCell};
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::mpsc;
use std::thread::{self, ScopedJoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

use crate::catalogue::Drill;
use crate::drill::{Json, Signature, Validity};
use crate::judge::{
    self, Case, CaseRun, CodeFacts, GradeReport, Judge, MOST_ENDLESS, OnProgress, PastFailures,
    Recording, Rules, ShortReply, Snapshot, TestSuite, Verdict, has_endless,
};
use crate::lang::{self, Source, Steps, Toolchains};
use crate::process::threads::spawn_scoped;
use crate::process::{Answerer, Mode, Question, Runner};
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

pub fn grade(
    submission: Submission,
    tools: &Toolchains,
    on_progress: OnProgress,
) -> Result<GradeReport> {
    let Submission {
        drill,
        source,
        scope,
        ..
    } = submission;
    let signature = &drill.manifest().signature;
    thread::scope(|threads| {
        let is_linted = scope.has_hidden_cases() && source.language.about().has_linter;
        let lint =
            is_linted.then(|| spawn_scoped(threads, || lang::lint(source, signature, tools)));
        let mut report = as_leetcode_would(source, tools, |tools| {
            grade_once(submission, tools, &|so_far| {
                if tools.as_on_leetcode || excuse(source, so_far).is_none() {
                    on_progress(so_far);
                }
            })
        })?;
        // A linter that fails takes nothing from the verdict.
        let found = lint.and_then(|it| it.ok()?.join().ok()?.ok());
        report.remarks.extend(
            found
                .filter(|_| report.verdict != Verdict::CompileError)
                .unwrap_or_default(),
        );
        Ok(report)
    })
}

/// Calls `grade`, and again where the code fails only a check that LeetCode does not make. It also says
/// where a failure comes from an old toolchain.
pub fn as_leetcode_would(
    source: Source,
    tools: &Toolchains,
    mut grade: impl FnMut(&Toolchains) -> Result<GradeReport>,
) -> Result<GradeReport> {
    let mut strict = grade(tools)?;
    let Some(excuse) = excuse(source, &strict) else {
        if matches!(
            strict.verdict,
            Verdict::CompileError | Verdict::RuntimeError
        ) {
            strict
                .remarks
                .extend(source.too_new(&strict.message, tools));
        }
        return Ok(strict);
    };
    let mut lenient = grade(&Toolchains {
        as_on_leetcode: true,
        ..tools.clone()
    })?;
    if lenient.verdict != Verdict::Pass {
        return Ok(strict);
    }
    let report = Vec::from_iter(strict.message.lines().take(3).map(str::trim));
    lenient
        .remarks
        .push(format!("{excuse} {}", report.join(" ")));
    Ok(lenient)
}

fn excuse(source: Source, report: &GradeReport) -> Option<&'static str> {
    let has_crashed = report.verdict == Verdict::RuntimeError;
    has_crashed.then(|| source.language.excuse(source.text, &report.message))?
}

fn grade_once(
    submission: Submission,
    tools: &Toolchains,
    on_progress: OnProgress,
) -> Result<GradeReport> {
    let Submission {
        drill,
        source,
        scope,
        ..
    } = submission;
    // Most failures are found without the second part, which is then given up.
    let second_tools = &Toolchains {
        cancel: tools.cancel.child(),
        ..tools.clone()
    };
    thread::scope(|threads| {
        let _give_up = second_tools.cancel.on_drop();
        // The cases are made while the compiler runs and the harness starts.
        let (send_first, first) = mpsc::channel();
        let second = spawn_scoped(threads, move || {
            let mut reference = drill.reference(second_tools)?;
            reference.start()?;
            with_rules(drill, second_tools, |rules| {
                let _ = send_first.send(first_part(rules, &mut reference, submission.seed, scope)?);
                let mut suite = second_part(rules, &mut reference, submission.seed, scope)?;
                add_literals(&mut suite, rules, &mut reference, submission)?;
                Ok(suite)
            })
        })?;
        let second = Cell::new(Some(second));
        let join_second = || {
            let joined = second.take().map(ScopedJoinHandle::join);
            let suite = joined.and_then(Result::ok);
            suite.with_context(|| format!("the generator of {} panicked", drill.id))?
        };
        let built = lang::build_and_start(source, &drill.manifest().signature, tools)?;
        // The thread ends without sending only on an error.
        let first = first.recv().or_else(|_| join_second())?;
        let mut learner = match (built, scope) {
            (Ok(learner), _) => learner,
            (Err(message), Scope::Input(args)) => {
                let expected = first.small[0].expected.clone();
                let run = CaseRun::compile_error(args.clone(), expected, message);
                return Ok(GradeReport::of_run(run));
            }
            (Err(message), _) => return Ok(GradeReport::compile_error(message, first.small.len())),
        };
        let kept = OnceCell::new();
        let rest = || join_second().map(|suite| kept.get_or_init(|| suite));
        with_judge(drill, source, &mut learner, scope, tools, |judge| {
            judge_scope(judge, &first, &rest, scope, on_progress)
        })
    })
}

fn judge_scope<'p>(
    judge: &mut Judge,
    first: &'p TestSuite,
    rest: &dyn Fn() -> Result<&'p TestSuite>,
    scope: Scope,
    on_progress: OnProgress,
) -> Result<GradeReport> {
    let latest_input = match scope {
        Scope::Input(_) => return judge.judge_one(&first.small[0]),
        Scope::Attempt(past_failures) => past_failures.own.last(),
        _ => None,
    };
    let mut report = judge.judge_in_parts(first, rest, on_progress)?;
    // Code that still fails is being debugged, so the prints on the learner's own input are wanted.
    let failure = report.failure.as_ref();
    let input = latest_input.filter(|args| failure.is_some_and(|it| it.args != **args));
    if let Some(case) = first.small.iter().find(|case| Some(&case.args) == input) {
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
    let reply = code.ask_afresh(Mode::Trace, &question)?.reply;
    let steps = reply.map_err(|fault| match fault.is_limit() {
        true => anyhow!("one line ran out of time or memory; trace a smaller input"),
        false => cannot(&fault.message),
    })?;
    let mut steps: Steps = steps.read().context("the trace is garbled")?;
    steps.unfold_answer(args);
    Ok(steps)
}

/// All the cases at once, for grading several files.
pub fn suite(drill: &Drill, seed: u64, scope: Scope, tools: &Toolchains) -> Result<TestSuite> {
    let mut reference = drill.reference(tools)?;
    reference.start()?;
    with_rules(drill, tools, |rules| {
        let first = first_part(rules, &mut reference, seed, scope)?;
        Ok(first.followed_by(second_part(rules, &mut reference, seed, scope)?))
    })
}

fn first_part(rules: Rules, reference: &mut Runner, seed: u64, scope: Scope) -> Result<TestSuite> {
    let none = PastFailures::default();
    match scope {
        Scope::Everything => TestSuite::first_part(rules, reference, seed, none),
        Scope::Attempt(past) => TestSuite::first_part(rules, reference, seed, past),
        Scope::Examples => TestSuite::of_visible(rules, reference, none),
        Scope::Visible(past) => TestSuite::of_visible(rules, reference, past),
        Scope::Input(args) => TestSuite::of_input(reference, args),
    }
}

fn second_part(rules: Rules, reference: &mut Runner, seed: u64, scope: Scope) -> Result<TestSuite> {
    match scope.has_hidden_cases() {
        true => TestSuite::second_part(rules, reference, seed),
        false => Ok(TestSuite::default()),
    }
}

/// The suite with cases added for the numbers that this code writes out.
pub fn with_literals(
    mut suite: TestSuite,
    submission: Submission,
    tools: &Toolchains,
) -> Result<TestSuite> {
    let mut reference = submission.drill.reference(tools)?;
    with_rules(submission.drill, tools, |rules| {
        add_literals(&mut suite, rules, &mut reference, submission)
    })?;
    Ok(suite)
}

fn add_literals(
    suite: &mut TestSuite,
    rules: Rules,
    reference: &mut Runner,
    submission: Submission,
) -> Result<()> {
    let literals = submission.source.literals();
    if literals.is_empty() || !submission.scope.has_hidden_cases() {
        return Ok(());
    }
    suite.add_literals(rules, reference, submission.seed, &literals)
}

/// Runs `task` with a judge that has the drill's reference and known mistakes. `learner` is `source`, built.
pub fn with_judge<T>(
    drill: &Drill,
    source: Source,
    learner: &mut dyn Answerer,
    scope: Scope,
    tools: &Toolchains,
    task: impl FnOnce(&mut Judge) -> Result<T>,
) -> Result<T> {
    let (manifest, about) = (drill.manifest(), source.language.about());
    let cases = &*drill.cases(tools)?;
    let rules = Rules { manifest, cases };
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
    let asked = [&manifest.rules[..], &manifest.follow_ups].concat();
    task(&mut Judge {
        rules,
        learner,
        limits: about.time_limits,
        notation: about.notation,
        reference: &mut drill.reference(tools)?,
        snapshot: scope.has_hidden_cases().then_some(&snapshot),
        visible_first: !matches!(scope, Scope::Everything),
        code: scope.has_hidden_cases().then(|| CodeFacts {
            shortcuts: source.shortcuts(&asked, &manifest.signature),
            moves_nodes: about.moves_nodes,
        }),
    })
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
