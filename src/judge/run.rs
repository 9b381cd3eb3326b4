//! Puts the cases to the learner's code.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::plan::{Case, LargeCase, time_reference};
use super::{Judge, Rules};
use crate::process::{Fault, FaultKind, Question, Reply};

/// How long to go on after a crash or a hang, each of which costs a restart.
const AFTER_A_HALT: Duration = Duration::from_millis(300);
/// Wrong answers are kept for the diagnosis, up to this many bytes in all.
const KEPT_ANSWERS: usize = 4 << 20;

#[derive(Debug, Clone)]
pub struct Outcome {
    pub reply: Reply,
    pub right: bool,
    /// What is wrong with an answer, where there is more to say than its value.
    pub objection: String,
    /// It only ran out of a brief limit, which does not prove it wrong.
    pub hurried: bool,
}

/// What the code did. Cases that were never asked have no entry.
#[derive(Default)]
pub struct Results<'p> {
    pub small: Vec<(&'p Case, Outcome)>,
    pub large: Vec<(&'p Case, Outcome)>,
    /// The large cases on which it was too slow, each with the explanation.
    pub slow: Vec<(&'p LargeCase, String)>,
    /// The learner's clock at the first halt.
    halted_at: Option<Duration>,
    hung: bool,
}

impl Outcome {
    pub fn of(rules: Rules, case: &Case, reply: Reply) -> Result<Self> {
        let ruling = match &reply {
            Ok(got) => rules.accepts(&case.args, &case.expected, got)?,
            Err(_) => Err(String::new()),
        };
        Ok(Self {
            reply,
            right: ruling.is_ok(),
            objection: ruling.err().unwrap_or_default(),
            hurried: false,
        })
    }

    pub fn fault(&self) -> Option<FaultKind> {
        self.reply.as_ref().err().map(|fault| fault.kind)
    }

    pub fn hit_a_limit(&self) -> bool {
        self.reply.as_ref().is_err_and(Fault::is_limit)
    }

    /// Whether both are wrong in the same manner. Loops run out of time or memory by turns.
    pub fn fails_like(&self, other: &Self) -> bool {
        let both_limits = self.hit_a_limit() && other.hit_a_limit();
        !self.right && !other.right && (both_limits || self.fault() == other.fault())
    }
}

impl<'p> Results<'p> {
    pub fn all(&self) -> impl Iterator<Item = &(&'p Case, Outcome)> {
        self.small.iter().chain(&self.large)
    }

    pub fn failures(&self) -> impl Iterator<Item = &(&'p Case, Outcome)> {
        self.all().filter(|(_, outcome)| !outcome.right)
    }
}

impl Judge<'_> {
    /// Goes on past failures, since the diagnosis needs as many cases as it can get.
    pub(super) fn run_small<'p>(
        &mut self,
        cases: &'p [Case],
        results: &mut Results<'p>,
    ) -> Result<()> {
        let mut kept = 0;
        while results.small.len() < cases.len() && !self.out_of_patience(results) {
            let waiting = &cases[results.small.len()..];
            let (rules, pace, hurried) = (self.rules, self.pace, results.hung);
            let limit = |case| {
                if hurried {
                    pace.brief_limit()
                } else {
                    pace.limit(case)
                }
            };
            let questions: Vec<Question> = waiting
                .iter()
                .map(|case| case.question(limit(case)))
                .collect();
            let mut error = None;
            self.learner.ask(&questions, &mut |reply| {
                let case = &cases[results.small.len()];
                match Outcome::of(rules, case, reply) {
                    Ok(mut outcome) => {
                        outcome.hurried = hurried && outcome.fault() == Some(FaultKind::TimeLimit);
                        match &mut outcome.reply {
                            Ok(got) if *got == case.expected => *got = case.expected.clone(),
                            Ok(got) => kept += got.as_str().len(),
                            Err(fault) => kept += fault.message.len(),
                        }
                        let enough = kept > KEPT_ANSWERS && !outcome.right;
                        results.small.push((case, outcome));
                        if enough {
                            ControlFlow::Break(())
                        } else {
                            ControlFlow::Continue(())
                        }
                    }
                    Err(failed) => {
                        error = Some(failed);
                        ControlFlow::Break(())
                    }
                }
            })?;
            error.map_or(Ok(()), Err)?;
            let Some((case, outcome)) = results.small.last_mut() else {
                break;
            };
            if outcome.fault() == Some(FaultKind::TimeLimit) && !hurried {
                self.retry_if_unfair(case, outcome)?;
            }
            if !outcome.right {
                results.hung |= outcome.hit_a_limit();
                if kept > KEPT_ANSWERS {
                    break;
                }
                if outcome.reply.is_err() {
                    results.halted_at.get_or_insert(self.learner.spent());
                }
            }
        }
        Ok(())
    }

    pub(super) fn run_large<'p>(
        &mut self,
        cases: &'p [LargeCase],
        results: &mut Results<'p>,
    ) -> Result<()> {
        for large in cases {
            let failed = results.failures().next().is_some();
            // Code that only ever ran out of time may be making a known slow mistake.
            let may_be_slow = results.failures().all(|(_, outcome)| outcome.hit_a_limit());
            if self.out_of_patience(results) && !(may_be_slow && large.exposes.is_some()) {
                continue;
            }
            for timed in large.sizes() {
                let limit = match failed {
                    true => self.pace.small_limit / 4,
                    false => self.pace.fair_limit(&timed.case, timed.reference_time),
                };
                let (reply, took) = self.learner.time(&timed.case.question(limit))?;
                let mut outcome = Outcome::of(self.rules, &timed.case, reply)?;
                outcome.hurried = failed && outcome.hit_a_limit();
                let is_full = std::ptr::eq(timed, &large.full);
                if is_full && outcome.hit_a_limit() {
                    results.slow.push((large, String::new()));
                } else if is_full && outcome.right && !failed {
                    results
                        .slow
                        .extend(self.slowness(large, took)?.map(|why| (large, why)));
                }
                let right = outcome.right;
                if outcome.reply.is_err() {
                    results.halted_at.get_or_insert(self.learner.spent());
                }
                results.large.push((&timed.case, outcome));
                if !right {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The limit that this case deserves, going by the reference's time for it.
    pub(super) fn fair_limit(&mut self, case: &Case) -> Result<Duration> {
        let (_, reference_time) = time_reference(self.reference, &case.args)?;
        Ok(self.pace.fair_limit(case, reference_time))
    }

    fn retry_if_unfair(&mut self, case: &Case, outcome: &mut Outcome) -> Result<()> {
        let fair = self.fair_limit(case)?;
        if fair > self.pace.limit(case) {
            let reply = self.learner.ask_one(&case.question(fair))?;
            *outcome = Outcome::of(self.rules, case, reply)?;
        }
        Ok(())
    }

    fn out_of_patience(&self, results: &Results) -> bool {
        results
            .halted_at
            .is_some_and(|at| self.learner.spent() > at + AFTER_A_HALT)
    }
}
