//! Runs and traces code on one input. None of it costs more than time, except the model solution's
//! trace, and none of it uses a hidden case that has not been shown.

use anyhow::{Context, Result, anyhow, ensure};

use super::help::refuse_in_interview;
use super::{ActiveAttempt, Check, Practice};
use crate::catalogue::Drill;
use crate::drill::{Json, parse_input};
use crate::grade::{self, Scope};
use crate::lang::{DebuggerSession, Language, Python, Source, Steps, Toolchains};
use crate::process::Fault;
use crate::record::Moment;

/// The attempt keeps this many of the learner's inputs, and drops the oldest.
const MOST_OWN_INPUTS: usize = 8;
const LARGEST_INPUT: usize = 2 << 20;
/// How many attempts back a failing case is looked for.
const EARLIER_ATTEMPTS: u32 = 200;

/// A case's arguments, and where they come from.
#[derive(Clone, PartialEq, Eq)]
pub struct Input {
    pub args: Json,
    /// Such as "example 1".
    pub origin: String,
}

/// Code with the steps that it took.
pub struct TracedCode {
    /// Whose it is, as in "Your code".
    pub owner: &'static str,
    pub code: String,
    pub language: &'static dyn Language,
    pub steps: Steps,
    pub expected: Json,
    pub is_right: bool,
    /// What ended it, if it failed.
    pub message: String,
}

impl Input {
    pub fn new(args: &Json, origin: &str) -> Self {
        Self {
            args: args.clone(),
            origin: origin.to_owned(),
        }
    }

    /// As LeetCode shows it, which is also how it can be typed.
    pub fn as_typed(drill: &Drill, args: &Json) -> String {
        let names = drill.manifest().signature.argument_names().into_iter();
        let named = names
            .zip(args.items())
            .map(|(name, value)| format!("{name} = {value}"));
        Vec::from_iter(named).join(", ")
    }

    /// The first example has the number 1.
    pub fn example(drill: &Drill, number: usize) -> Result<Self> {
        let examples = &drill.manifest().examples;
        let example = examples.get(number.wrapping_sub(1)).with_context(|| {
            format!("there is no example {number}; use 1 to {}", examples.len())
        })?;
        Ok(Self::new(&example.args, &format!("example {number}")))
    }

    pub fn typed(drill: &Drill, typed: &str, tools: &Toolchains) -> Result<Self> {
        ensure!(
            typed.len() <= LARGEST_INPUT,
            "the input is over 2 MiB; use a smaller one"
        );
        let args = parse_input(&drill.manifest().signature, typed)?;
        Self::ensure_within_limits(drill, &args, tools)?;
        Ok(Self::new(&args, "your input"))
    }

    /// The error names the limit that is broken, but not the drill, which a mock keeps secret.
    pub fn ensure_within_limits(drill: &Drill, args: &Json, tools: &Toolchains) -> Result<()> {
        grade::check_limits(drill, args, tools)?
            .map_err(|broken| anyhow!("not an input of this drill: {broken}; change the input"))
    }
}

impl Check<'_> {
    /// The smallest visible case that the code fails, or else the last that it did, or an example.
    pub fn smallest_failing_input(&self, tools: &Toolchains) -> Result<Input> {
        let state = &self.open.state;
        let mut past_failures = self.past_failures();
        let seen = Vec::from_iter(
            past_failures
                .seen
                .iter()
                .chain(&state.last_failure)
                .cloned(),
        );
        past_failures.seen = &seen;
        let failure = self
            .grade_on(Scope::Visible(past_failures), tools, &|_| ())?
            .failure;
        match (failure, &state.last_failure) {
            (Some(failure), _) => Ok(Input::new(&failure.args, "the smallest case that it fails")),
            (None, Some(args)) => Ok(Input::new(args, "the last case that it failed")),
            (None, None) => Input::example(self.open.drill, 1),
        }
    }
}

impl ActiveAttempt<'_> {
    /// An error unless the learner's code can be traced.
    pub fn ensure_traceable(&self) -> Result<()> {
        refuse_in_interview(self)?;
        let about = self.language.about();
        ensure!(
            about.can_trace,
            "etude cannot trace {}; `etude run --debug`, or `D` on the practice screen, steps \
             through it in a debugger",
            about.title
        );
        Ok(())
    }

    pub fn trace(&self, args: &Json, tools: &Toolchains) -> Result<TracedCode> {
        self.ensure_traceable()?;
        traced("Your code", self.source(), self.drill, args, tools)
    }

    pub fn debugger(&self, args: &Json, tools: &Toolchains) -> Result<DebuggerSession> {
        refuse_in_interview(self)?;
        DebuggerSession::prepare(self.source(), &self.drill.manifest().signature, args, tools)
    }
}

impl<'a> Practice<'a> {
    /// Keeps the input with the open attempt, whose later checks then run it too.
    pub fn keep_input(&self, args: &Json, now: Moment) -> Result<ActiveAttempt<'a>> {
        self.update_current(now, |open| {
            let inputs = &mut open.state.own_inputs;
            inputs.retain(|input| input != args);
            inputs.push(args.clone());
            inputs.drain(..inputs.len().saturating_sub(MOST_OWN_INPUTS));
            Ok(())
        })
    }

    /// The failing case that was shown last, in the attempt under way or in an earlier one.
    pub fn last_failure(&self, drill: &Drill) -> Result<Input> {
        let open = self.store.open_attempt_at(&drill.id)?;
        let earlier = self.store.latest_attempts(&drill.id, EARLIER_ATTEMPTS)?;
        let args = (open.and_then(|state| state.last_failure))
            .or_else(|| earlier.into_iter().find_map(|mut it| it.failed_cases.pop()))
            .context("no check of this drill has failed on a case; leave out --failed")?;
        Ok(Input::new(&args, "your last failing case"))
    }

    /// The steps of the Python model solution, which counts as seeing it.
    pub fn trace_model(
        &self,
        drill: &'a Drill,
        args: &Json,
        tools: &Toolchains,
        now: Moment,
    ) -> Result<TracedCode> {
        let source = Source {
            language: &Python,
            path: "solution.py".as_ref(),
            text: drill.solution(&Python).unwrap_or_default(),
        };
        // Tracing comes first, so that a trace that fails costs nothing.
        let steps = traced("The model solution", source, drill, args, tools)?;
        self.lesson(drill, &Python, now)?;
        Ok(steps)
    }
}

fn traced(
    owner: &'static str,
    source: Source,
    drill: &Drill,
    args: &Json,
    tools: &Toolchains,
) -> Result<TracedCode> {
    let steps = grade::trace(source, &drill.manifest().signature, args, tools)?;
    let missing = "The file has no function that fits the drill.";
    let fault = steps
        .fault
        .as_ref()
        .and_then(|it| Fault::parse(&it.to_string(), missing))
        .or_else(|| steps.invalid_answer.clone());
    let path = source.path.to_string_lossy();
    let name = source
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    let (expected, got) = (grade::solve(drill, args, tools)?, steps.answer.as_ref());
    let is_right = got.map(|[got]| grade::accepts(drill, args, &expected, &Json::of(got), tools));
    Ok(TracedCode {
        owner,
        code: source.text.to_owned(),
        language: source.language,
        steps,
        expected,
        is_right: is_right.transpose()? == Some(true),
        message: fault
            .map(|it| it.message.replace(&*path, &name))
            .unwrap_or_default(),
    })
}
