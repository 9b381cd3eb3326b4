//! The cases of one check, with the reference's answers.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};

use super::rules::Rules;
use crate::drill::{Json, Large, Purpose};
use crate::process::{Answerer, Fault, Question};
use crate::random::{Draw, Rng, Scale};

/// A reference that takes this long is broken.
const REFERENCE_LIMIT: Duration = Duration::from_secs(20);

/// The arguments of cases that the learner has met before.
#[derive(Debug, Clone, Copy, Default)]
pub struct PastFailures<'a> {
    /// Revealed in this attempt, so they count as visible.
    pub seen: &'a [Json],
    /// They broke the code in earlier attempts.
    pub earlier: &'a [Json],
    /// The learner has typed them in, so they count as visible. The latest is last.
    pub own: &'a [Json],
}

#[derive(Clone, Default)]
pub struct TestSuite {
    /// Examples, edge cases, generated ones from small to large, and then systematic ones and those
    /// that hold the numbers of the code.
    pub small: Vec<Case>,
    /// The optional ones are last.
    pub large: Vec<LargeCase>,
    /// They are only measured, and get an answer only if that is needed.
    pub past_limits: Vec<Large>,
    /// Generated inputs that were left out, each with the limit that it breaks.
    pub illegal: Vec<(Json, String)>,
}

#[derive(Debug, Clone)]
pub struct Case {
    pub args: Json,
    pub expected: Json,
    pub name: Option<String>,
    pub origin: Origin,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Origin {
    /// An example, the learner's own input, or a case revealed in this attempt.
    Visible,
    /// An edge case, a systematic one, the input that exposes a mistake, or a failure from an earlier attempt.
    Written,
    /// With the choices that make it again.
    Generated(Vec<u64>),
    Large,
}

#[derive(Clone)]
pub struct LargeCase {
    pub full: TimedCase,
    /// A smaller input of the same shape, to measure how the time grows.
    pub twin: Option<TimedCase>,
    /// As the drill gave it.
    pub given: Large,
}

#[derive(Clone)]
pub struct TimedCase {
    pub case: Case,
    pub reference_time: Duration,
}

/// The arguments, name and origin of a case that has no answer yet.
type Input = (Json, Option<String>, Origin);

impl TestSuite {
    /// The cases that are quick to make and to run, and that most wrong code fails. The same seed
    /// gives the same cases.
    pub fn first_part(
        rules: Rules,
        reference: &mut dyn Answerer,
        seed: u64,
        past_failures: PastFailures,
    ) -> Result<Self> {
        let mut inputs = written(rules, past_failures)?;
        let mut illegal = Vec::new();
        let count = rules.cases.generated();
        let scales = Vec::from_iter((0..count).map(|index| Scale::of_case(index, count)));
        inputs.extend(generated(rules, seed, &scales, &mut illegal)?);
        let small = answer_all(reference, inputs)?;
        check_examples(rules, &small)?;
        Ok(Self {
            illegal,
            ..Self::of_small(small)
        })
    }

    /// The systematic cases, the winding grids and the large cases.
    pub fn second_part(rules: Rules, reference: &mut dyn Answerer, seed: u64) -> Result<Self> {
        let systematic = rules.cases.systematic()?.into_iter();
        let inputs = systematic.map(|args| (args, None, Origin::Written));
        let (mut inputs, mut illegal) = (Vec::from_iter(inputs), Vec::new());
        let winding = vec![Scale::Winding; rules.cases.winding()];
        inputs.extend(generated(rules, seed, &winding, &mut illegal)?);
        let mut suite = Self {
            illegal,
            ..Self::of_small(answer_all(reference, inputs)?)
        };
        for given in rules.cases.large(&mut Rng::new(seed, 0, Scale::Extreme))? {
            if given.purpose == Purpose::Measuring {
                suite.past_limits.push(given);
                continue;
            }
            let twin_name = format!("{}, scaled down", given.name);
            let twin = given.twins.first().cloned();
            suite.large.push(LargeCase {
                twin: twin
                    .map(|args| timed(reference, args, twin_name))
                    .transpose()?,
                full: timed(reference, given.args.clone(), given.name.clone())?,
                given,
            });
        }
        suite.large.sort_by_key(LargeCase::is_optional);
        Ok(suite)
    }

    pub fn followed_by(mut self, other: Self) -> Self {
        self.small.extend(other.small);
        self.large.extend(other.large);
        self.past_limits.extend(other.past_limits);
        self.illegal.extend(other.illegal);
        self
    }

    /// Adds small cases that hold these numbers from the learner's code, where the drill allows them.
    pub fn add_literals(
        &mut self,
        rules: Rules,
        reference: &mut dyn Answerer,
        seed: u64,
        literals: &[i32],
    ) -> Result<()> {
        let inputs = with_literals(rules, seed, literals)?;
        self.small.extend(answer_all(reference, inputs)?);
        Ok(())
    }

    /// Only the cases that the learner can see.
    pub fn of_visible(
        rules: Rules,
        reference: &mut dyn Answerer,
        past_failures: PastFailures,
    ) -> Result<Self> {
        let mut inputs = written(rules, past_failures)?;
        inputs.retain(|(_, _, origin)| *origin == Origin::Visible);
        answer_all(reference, inputs).map(Self::of_small)
    }

    /// The arguments must keep within the drill's limits.
    pub fn of_input(reference: &mut dyn Answerer, args: &Json) -> Result<Self> {
        answer_all(reference, vec![(args.clone(), None, Origin::Visible)]).map(Self::of_small)
    }

    fn of_small(small: Vec<Case>) -> Self {
        Self {
            small,
            ..Self::default()
        }
    }

    /// The one on which space is measured.
    pub fn largest_input(&self) -> Option<&Json> {
        let given = self
            .large
            .iter()
            .map(|it| &it.given)
            .chain(&self.past_limits);
        let inputs = given.filter(|it| it.purpose != Purpose::Optional);
        inputs.map(|it| &it.args).max_by_key(|it| it.as_str().len())
    }

    pub fn cases(&self) -> impl Iterator<Item = &Case> {
        let large = self.large.iter().flat_map(LargeCase::sizes);
        self.small.iter().chain(large.map(|timed| &timed.case))
    }
}

impl Case {
    pub fn question(&self, limit: Duration) -> Question {
        let args = self.args.clone();
        Question { args, limit }
    }

    pub(super) fn size(&self) -> usize {
        self.args.as_str().len()
    }
}

impl LargeCase {
    pub fn is_optional(&self) -> bool {
        self.given.purpose == Purpose::Optional
    }

    pub fn sizes(&self) -> impl Iterator<Item = &TimedCase> {
        self.twin.iter().chain([&self.full])
    }
}

/// The reference's answer.
pub fn solve(reference: &mut dyn Answerer, args: &Json) -> Result<Json> {
    let reply = reference.ask_one(&reference_question(args))?;
    reply.map_err(|fault| reference_failed(args, &fault))
}

pub(super) fn time_reference(
    reference: &mut dyn Answerer,
    args: &Json,
) -> Result<(Json, Duration)> {
    let (reply, time) = reference.time(&reference_question(args))?;
    Ok((reply.map_err(|fault| reference_failed(args, &fault))?, time))
}

fn written(rules: Rules, past_failures: PastFailures) -> Result<Vec<Input>> {
    let manifest = rules.manifest;
    let examples = manifest.examples.iter().zip(1..);
    let mut inputs: Vec<Input> = examples
        .map(|(example, n)| {
            (
                example.args.clone(),
                Some(format!("example {n}")),
                Origin::Visible,
            )
        })
        .collect();
    let past = [
        (past_failures.own, "your input", Origin::Visible),
        (
            past_failures.seen,
            "it failed before in this attempt",
            Origin::Visible,
        ),
        (
            past_failures.earlier,
            "it broke your code before",
            Origin::Written,
        ),
    ];
    for (stored, name, origin) in past {
        for args in stored {
            // The drill's limits may have changed since the case was stored.
            if rules.admits(args)?.is_ok() {
                inputs.push((args.clone(), Some(name.to_owned()), origin.clone()));
            }
        }
    }
    let edges = manifest.edge_cases.iter();
    inputs.extend(edges.map(|edge| (edge.args.clone(), Some(edge.name.clone()), Origin::Written)));
    let exposing = manifest.mistakes.iter().flat_map(|mistake| &mistake.args);
    inputs.extend(exposing.map(|args| (args.clone(), None, Origin::Written)));
    Ok(inputs)
}

fn generated(
    rules: Rules,
    seed: u64,
    scales: &[Scale],
    illegal: &mut Vec<(Json, String)>,
) -> Result<Vec<Input>> {
    const TRIES_FOR_A_NEW_ONE: usize = 3;
    let (mut inputs, mut seen) = (Vec::with_capacity(scales.len()), HashSet::new());
    let mut stream = 0;
    for &scale in scales {
        for tries in 1.. {
            stream += 1;
            let mut draw = Draw::fresh(Rng::new(seed, stream, scale));
            let args = rules.cases.generate(&mut draw)?;
            if !seen.insert(args.clone()) && tries < TRIES_FOR_A_NEW_ONE {
                continue;
            }
            // Right code must never be rejected over an illegal input.
            match rules.cases.valid(&args)? {
                Ok(()) => inputs.push((args, None, Origin::Generated(draw.into_choices().values))),
                Err(broken) => illegal.push((args, broken)),
            }
            break;
        }
    }
    Ok(inputs)
}

/// It edits the choices of small cases and replays them, as shrinking does, since a generator's
/// proposals may count on the values that it drew itself.
fn with_literals(rules: Rules, seed: u64, literals: &[i32]) -> Result<Vec<Input>> {
    const CASES_FOR_EACH: u64 = 24;
    /// It is beyond the streams of the other generated cases.
    const FIRST_STREAM: u64 = 1 << 32;
    let mut inputs = Vec::new();
    for number in (0..CASES_FOR_EACH).filter(|_| rules.cases.generated() > 0) {
        let scale = [Scale::Tiny, Scale::Small][number as usize % 2];
        let rng = || Rng::new(seed, FIRST_STREAM + number, scale);
        let mut draw = Draw::fresh(rng());
        rules.cases.generate(&mut draw)?;
        let (choices, mut rng) = (draw.into_choices(), rng());
        for values in literals
            .iter()
            .filter_map(|&it| choices.with_value(it, &mut rng))
        {
            let mut draw = Draw::replay(values);
            let args = rules.cases.generate(&mut draw)?;
            // The number may break a guarantee that the generator's own kept.
            if rules.cases.valid(&args)?.is_ok() {
                inputs.push((args, None, Origin::Generated(draw.into_choices().values)));
            }
        }
    }
    Ok(inputs)
}

fn answer_all(reference: &mut dyn Answerer, inputs: Vec<Input>) -> Result<Vec<Case>> {
    if inputs.is_empty() {
        return Ok(Vec::new());
    }
    let questions: Vec<Question> = inputs
        .iter()
        .map(|input| reference_question(&input.0))
        .collect();
    let mut replies = Vec::with_capacity(inputs.len());
    reference.ask(&questions, &mut |reply| {
        replies.push(reply);
        ControlFlow::Continue(())
    })?;
    let complete = |((args, name, origin), reply): (Input, Result<Json, Fault>)| {
        Ok(Case {
            expected: reply.map_err(|fault| reference_failed(&args, &fault))?,
            args,
            name,
            origin,
        })
    };
    inputs.into_iter().zip(replies).map(complete).collect()
}

/// A reference that contradicts the examples would give wrong verdicts, so grading stops.
fn check_examples(rules: Rules, cases: &[Case]) -> Result<()> {
    for (example, case) in rules.manifest.examples.iter().zip(cases) {
        let Case {
            args,
            expected,
            name,
            ..
        } = case;
        ensure!(
            rules.accepts(args, expected, &example.answer)?.is_ok(),
            "the drill's {} says {:.200}, but its reference gives {:.200}; fix one of them",
            name.as_deref().unwrap_or_default(),
            example.answer.as_str(),
            expected.as_str()
        );
    }
    Ok(())
}

fn timed(reference: &mut dyn Answerer, args: Json, name: String) -> Result<TimedCase> {
    let (expected, reference_time) = time_reference(reference, &args)?;
    let case = Case {
        args,
        expected,
        name: Some(name),
        origin: Origin::Large,
    };
    Ok(TimedCase {
        case,
        reference_time,
    })
}

pub(super) fn reference_question(args: &Json) -> Question {
    Question {
        args: args.clone(),
        limit: REFERENCE_LIMIT,
    }
}

fn reference_failed(args: &Json, fault: &Fault) -> Error {
    let message = &fault.message;
    anyhow!(
        "the drill's reference solution failed on {:.200}: {message}\n\
         The fault is the drill's; `etude verify` shows more",
        args.as_str()
    )
}
