//! The cases of one check, with the reference's answers.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, ensure};

use super::Rules;
use crate::drill::{Dice, Draw, Json, Scale};
use crate::process::{Answerer, Fault, Question};

/// A reference that takes this long is broken.
const REFERENCE_LIMIT: Duration = Duration::from_secs(20);

/// The arguments of cases that the learner has met before.
#[derive(Debug, Clone, Copy, Default)]
pub struct Recall<'a> {
    /// Revealed in this attempt, so they count as visible.
    pub seen: &'a [Json],
    /// They broke the code in earlier attempts.
    pub earlier: &'a [Json],
}

pub struct Plan {
    /// Examples, then edge cases, then generated ones from small to large.
    pub small: Vec<Case>,
    pub large: Vec<LargeCase>,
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
    /// An example, or a case revealed in this attempt.
    Visible,
    Written,
    /// With the choices that make it again.
    Generated(Vec<u64>),
    Large,
}

pub struct LargeCase {
    pub full: Timed,
    pub twin: Option<Timed>,
    pub work: Option<u32>,
    pub exposes: Option<String>,
}

pub struct Timed {
    pub case: Case,
    pub reference_time: Duration,
}

type Draft = (Json, Option<String>, Origin);

impl Plan {
    /// The same seed gives the same cases.
    pub fn new(
        rules: Rules,
        reference: &mut dyn Answerer,
        seed: u64,
        recall: Recall,
    ) -> Result<Self> {
        let mut drafts = written(rules, recall)?;
        let mut illegal = Vec::new();
        drafts.extend(generated(rules, seed, &mut illegal)?);
        let small = answer_all(reference, drafts)?;
        check_examples(rules, &small)?;
        let mut large = Vec::new();
        for draft in rules.cases.large(&mut Dice::new(seed, 0, Scale::Extreme))? {
            let twin_name = format!("{}, scaled down", draft.name);
            large.push(LargeCase {
                twin: draft
                    .twin
                    .map(|args| timed(reference, args, twin_name))
                    .transpose()?,
                full: timed(reference, draft.args, draft.name)?,
                work: draft.work,
                exposes: draft.exposes,
            });
        }
        Ok(Self {
            small,
            large,
            illegal,
        })
    }

    pub fn of_examples(rules: Rules, reference: &mut dyn Answerer) -> Result<Self> {
        let mut drafts = written(rules, Recall::default())?;
        drafts.truncate(rules.manifest.examples.len());
        Ok(Self {
            small: answer_all(reference, drafts)?,
            large: Vec::new(),
            illegal: Vec::new(),
        })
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
    /// How many times its twin's size the input is.
    pub fn input_growth(&self) -> Option<f64> {
        let twin = self.twin.as_ref()?;
        Some(self.full.case.size() as f64 / twin.case.size() as f64)
    }

    pub fn sizes(&self) -> impl Iterator<Item = &Timed> {
        self.twin.iter().chain([&self.full])
    }
}

/// The reference's answer.
pub fn solve(reference: &mut dyn Answerer, args: &Json) -> Result<Json> {
    let reply = reference.ask_one(&for_reference(args))?;
    reply.map_err(|fault| reference_failed(args, &fault))
}

pub(super) fn time_reference(
    reference: &mut dyn Answerer,
    args: &Json,
) -> Result<(Json, Duration)> {
    let (reply, time) = reference.time(&for_reference(args))?;
    Ok((reply.map_err(|fault| reference_failed(args, &fault))?, time))
}

fn written(rules: Rules, recall: Recall) -> Result<Vec<Draft>> {
    let manifest = rules.manifest;
    let examples = manifest.examples.iter().zip(1..);
    let mut drafts: Vec<Draft> = examples
        .map(|(example, n)| {
            (
                example.args.clone(),
                Some(format!("example {n}")),
                Origin::Visible,
            )
        })
        .collect();
    let recalled = [
        (
            recall.seen,
            "it failed before in this attempt",
            Origin::Visible,
        ),
        (
            recall.earlier,
            "it broke an earlier attempt",
            Origin::Written,
        ),
    ];
    for (stored, name, origin) in recalled {
        for args in stored {
            // The drill's limits may have changed since the case was stored.
            if rules.admits(args)?.is_ok() {
                drafts.push((args.clone(), Some(name.to_owned()), origin.clone()));
            }
        }
    }
    let edges = manifest.edge_cases.iter();
    drafts.extend(edges.map(|edge| (edge.args.clone(), Some(edge.name.clone()), Origin::Written)));
    let exposing = manifest.mistakes.iter().flat_map(|mistake| &mistake.args);
    drafts.extend(exposing.map(|args| (args.clone(), None, Origin::Written)));
    Ok(drafts)
}

fn generated(rules: Rules, seed: u64, illegal: &mut Vec<(Json, String)>) -> Result<Vec<Draft>> {
    const TRIES_FOR_A_NEW_ONE: usize = 3;
    let count = rules.cases.generated();
    let (mut drafts, mut seen) = (Vec::with_capacity(count), HashSet::new());
    let mut stream = 0;
    for index in 0..count {
        for tries in 1.. {
            stream += 1;
            let mut draw = Draw::fresh(Dice::new(seed, stream, Scale::of_case(index, count)));
            let args = rules.cases.generate(&mut draw)?;
            if !seen.insert(args.clone()) && tries < TRIES_FOR_A_NEW_ONE {
                continue;
            }
            // Right code must never be rejected over an illegal input.
            match rules.cases.valid(&args)? {
                Ok(()) => drafts.push((args, None, Origin::Generated(draw.into_choices().values))),
                Err(broken) => illegal.push((args, broken)),
            }
            break;
        }
    }
    Ok(drafts)
}

fn answer_all(reference: &mut dyn Answerer, drafts: Vec<Draft>) -> Result<Vec<Case>> {
    let questions: Vec<Question> = drafts.iter().map(|draft| for_reference(&draft.0)).collect();
    let mut replies = Vec::with_capacity(drafts.len());
    reference.ask(&questions, &mut |reply| {
        replies.push(reply);
        ControlFlow::Continue(())
    })?;
    let complete = |((args, name, origin), reply): (Draft, Result<Json, Fault>)| {
        Ok(Case {
            expected: reply.map_err(|fault| reference_failed(&args, &fault))?,
            args,
            name,
            origin,
        })
    };
    drafts.into_iter().zip(replies).map(complete).collect()
}

/// Nobody is judged by a reference that contradicts the examples that they were shown.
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
            "the drill's {} says {:.200}, but its reference gives {:.200}; mend one of them",
            name.as_deref().unwrap_or_default(),
            example.answer.as_str(),
            expected.as_str()
        );
    }
    Ok(())
}

fn timed(reference: &mut dyn Answerer, args: Json, name: String) -> Result<Timed> {
    let (expected, reference_time) = time_reference(reference, &args)?;
    let case = Case {
        args,
        expected,
        name: Some(name),
        origin: Origin::Large,
    };
    Ok(Timed {
        case,
        reference_time,
    })
}

pub(super) fn for_reference(args: &Json) -> Question {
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
