//! Runs the learner's code on the cases.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::context::Judge;
use super::rules::Rules;
use super::suite::{Case, LargeCase, Origin, time_reference};
use crate::drill::Large;
use crate::process::{Fault, FaultKind, Question, Reply};

/// How long to go on after a crash or a hang, each of which costs a restart.
const TIME_AFTER_A_FAULT: Duration = Duration::from_millis(300);
/// Wrong answers are kept for the diagnosis, up to this many bytes in all.
const MOST_KEPT_BYTES: usize = 4 << 20;
/// Cases are sent in batches, since breaking one off costs a restart.
const BATCH: usize = 32;
/// So many generated cases that fail, among so many cases, are enough to shrink and to name.
const ENOUGH_FAILURES: usize = 8;
const ENOUGH_CASES: usize = 64;
/// The time for one optional case, and the time after which no further one is begun.
const OPTIONAL_LIMIT: Duration = Duration::from_secs(1);
const OPTIONAL_BUDGET: Duration = Duration::from_millis(300);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    EnoughFailures,
    TheEnd,
}

#[derive(Debug, Clone)]
pub struct CaseResult {
    pub reply: Reply,
    pub right: bool,
    /// What is wrong with an answer, where there is more to say than its value.
    pub objection: String,
    /// Whether it only ran out of a shortened time limit, which does not prove it wrong.
    pub had_brief_limit: bool,
}

/// What the code did. Cases that were never asked have no entry.
#[derive(Default)]
pub struct Results<'p> {
    pub small: Vec<(&'p Case, CaseResult)>,
    pub large: Vec<(&'p Case, CaseResult)>,
    /// The large cases that it answered, each with its time, and those on which it hit a limit.
    pub times: Vec<(&'p LargeCase, Duration)>,
    pub too_slow: Vec<&'p Large>,
    /// The bytes of the wrong replies in `small`.
    kept_bytes: usize,
    /// The time that the code had used when it first crashed or hung.
    first_fault_at: Option<Duration>,
    hung: bool,
}

impl CaseResult {
    pub fn of(rules: Rules, case: &Case, reply: Reply) -> Result<Self> {
        let validity = match &reply {
            Ok(got) => rules.accepts(&case.args, &case.expected, got)?,
            Err(_) => Err(String::new()),
        };
        Ok(Self {
            reply,
            right: validity.is_ok(),
            objection: validity.err().unwrap_or_default(),
            had_brief_limit: false,
        })
    }

    pub fn fault(&self) -> Option<FaultKind> {
        self.reply.as_ref().err().map(|fault| fault.kind)
    }

    pub fn hit_a_limit(&self) -> bool {
        self.reply.as_ref().is_err_and(Fault::is_limit)
    }

    /// Whether both are wrong in the same way. The time and memory limits count as one, since an
    /// endless loop may reach either first.
    pub fn fails_like(&self, other: &Self) -> bool {
        let both_limits = self.hit_a_limit() && other.hit_a_limit();
        !self.right && !other.right && (both_limits || self.fault() == other.fault())
    }
}

impl<'p> Results<'p> {
    pub fn all(&self) -> impl Iterator<Item = &(&'p Case, CaseResult)> {
        self.small.iter().chain(&self.large)
    }

    pub fn failures(&self) -> impl Iterator<Item = &(&'p Case, CaseResult)> {
        self.all().filter(|(_, result)| !result.right)
    }

    pub fn has_failed(&self) -> bool {
        self.failures().next().is_some()
    }

    /// Code that only ever ran out of time or memory may be making a known slow mistake.
    pub fn only_hit_limits(&self) -> bool {
        self.failures().all(|(_, result)| result.hit_a_limit())
    }

    fn has_enough_failures(&self) -> bool {
        let is_generated = |case: &Case| matches!(case.origin, Origin::Generated(_));
        let failures = self.failures().filter(|(case, _)| is_generated(case));
        self.small.len() >= ENOUGH_CASES && failures.count() >= ENOUGH_FAILURES
    }
}

impl Judge<'_> {
    /// Runs those of `cases` that have no result yet. It goes on past failures, which shrinking and
    /// the diagnosis need several of.
    pub(super) fn run_small<'p>(
        &mut self,
        cases: &[&'p Case],
        until: Until,
        results: &mut Results<'p>,
    ) -> Result<()> {
        while results.small.len() < cases.len() && !self.should_stop(results, until) {
            let waiting = &cases[results.small.len()..];
            // Once it has passed many cases it will most likely pass the rest.
            let is_doubtful = results.small.len() < 2 * ENOUGH_CASES || results.has_failed();
            let count = if is_doubtful { BATCH } else { 4 * BATCH };
            let waiting = &waiting[..waiting.len().min(count)];
            let (rules, limits, had_brief_limit) = (self.rules, self.limits, results.hung);
            let limit = |case| {
                if had_brief_limit {
                    limits.brief_limit()
                } else {
                    limits.limit(case)
                }
            };
            let questions: Vec<Question> = waiting
                .iter()
                .map(|case| case.question(limit(case)))
                .collect();
            let mut error = None;
            self.learner.ask(&questions, &mut |reply| {
                let case = cases[results.small.len()];
                match CaseResult::of(rules, case, reply) {
                    Ok(mut result) => {
                        result.had_brief_limit =
                            had_brief_limit && result.fault() == Some(FaultKind::TimeLimit);
                        match &mut result.reply {
                            // The two then share one copy of the text.
                            Ok(got) if *got == case.expected => *got = case.expected.clone(),
                            Ok(got) => results.kept_bytes += got.as_str().len(),
                            Err(fault) => results.kept_bytes += fault.message.len(),
                        }
                        let enough = results.kept_bytes > MOST_KEPT_BYTES && !result.right;
                        results.small.push((case, result));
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
            if until == Until::EnoughFailures && !results.only_hit_limits() {
                self.learner.prepare_to_confirm()?;
            }
            let Some((case, result)) = results.small.last_mut() else {
                break;
            };
            if result.fault() == Some(FaultKind::TimeLimit) && !had_brief_limit {
                self.retry_with_scaled_limit(case, result)?;
            }
            if !result.right {
                results.hung |= result.hit_a_limit();
                if result.reply.is_err() {
                    results.first_fault_at.get_or_insert(self.learner.spent());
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
        for large in cases.iter().filter(|large| !large.is_optional()) {
            let failed = results.has_failed();
            // After a failure, a large case is only worth its time if it can name a slow mistake.
            if failed && !(results.only_hit_limits() && large.given.exposes.is_some()) {
                continue;
            }
            for timed in large.sizes() {
                let limit = match failed {
                    true => self.limits.small_limit / 4,
                    false => self.limits.scaled_limit(&timed.case, timed.reference_time),
                };
                let (reply, took) = self.learner.time(&timed.case.question(limit))?;
                let mut result = CaseResult::of(self.rules, &timed.case, reply)?;
                result.had_brief_limit = failed && result.hit_a_limit();
                let is_full = std::ptr::eq(timed, &large.full);
                if is_full && result.hit_a_limit() {
                    results.too_slow.push(&large.given);
                } else if is_full && result.right {
                    results.times.push((large, took));
                }
                let right = result.right;
                results.large.push((&timed.case, result));
                if !right {
                    break;
                }
            }
        }
        self.run_optional(cases, results)
    }

    fn run_optional<'p>(
        &mut self,
        cases: &'p [LargeCase],
        results: &mut Results<'p>,
    ) -> Result<()> {
        let until = self.learner.spent() + OPTIONAL_BUDGET;
        for large in cases.iter().filter(|large| large.is_optional()) {
            if results.has_failed() || self.learner.spent() > until {
                break;
            }
            let case = &large.full.case;
            let reply = self.learner.ask_one(&case.question(OPTIONAL_LIMIT))?;
            let result = CaseResult::of(self.rules, case, reply)?;
            if !result.fault().is_some_and(FaultKind::is_endless) {
                results.large.push((case, result));
            }
        }
        Ok(())
    }

    /// The time limit for this case, raised if the reference is slow on it too.
    pub(super) fn scaled_limit(&mut self, case: &Case) -> Result<Duration> {
        let (_, reference_time) = time_reference(self.reference, &case.args)?;
        Ok(self.limits.scaled_limit(case, reference_time))
    }

    fn retry_with_scaled_limit(&mut self, case: &Case, result: &mut CaseResult) -> Result<()> {
        let scaled = self.scaled_limit(case)?;
        if scaled > self.limits.limit(case) {
            let reply = self.learner.ask_one(&case.question(scaled))?;
            *result = CaseResult::of(self.rules, case, reply)?;
        }
        Ok(())
    }

    fn should_stop(&self, results: &Results, until: Until) -> bool {
        let is_late = |at| self.learner.spent() > at + TIME_AFTER_A_FAULT;
        results.first_fault_at.is_some_and(is_late)
            || (until == Until::EnoughFailures && results.has_enough_failures())
            || (results.kept_bytes > MOST_KEPT_BYTES && results.has_failed())
    }
}
