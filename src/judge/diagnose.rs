//! Names the known mistake that the code behaves like. No name is better than a wrong one.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::Judge;
use super::run::{CaseResult, Results};
use super::suite::{Case, TestSuite};
use crate::process::{Answerer, Question};

/// A variant must give the learner's reply on this share of the cases that either of them fails.
const AGREEMENT: f64 = 0.8;
const LEAST_EVIDENCE: usize = 3;
const VARIANT_LIMIT: Duration = Duration::from_millis(60);
/// A variant that keeps hanging is compared on the cases that it got to in this time.
const VARIANT_HANGS: usize = 4;
/// A variant that has mostly differed is given up after this many differences.
const FAIR_TRIAL: usize = 10;

type Evidence<'r, 'p> = &'r (&'p Case, CaseResult);

#[derive(Default)]
struct Tally {
    agreed: usize,
    differed: usize,
    hangs: usize,
    /// Hangs on cases that the learner's code finished.
    lone_hangs: usize,
}

impl Judge<'_> {
    /// The diagnosis alone, without the large cases and the shrinking.
    pub fn name_mistake(&mut self, suite: &TestSuite) -> Result<Option<String>> {
        let mut results = Results::default();
        self.run_small(&suite.small, &mut results)?;
        self.diagnose(&results)
    }

    pub(super) fn diagnose(&self, results: &Results) -> Result<Option<String>> {
        let Some(mistaken) = self.mistaken else {
            return Ok(None);
        };
        let (right, wrong): (Vec<Evidence>, Vec<Evidence>) =
            results.small.iter().partition(|(_, result)| result.right);
        // One reply to everything is a stub or a typo, whichever mistake it happens to resemble.
        let replies: Vec<_> = results
            .small
            .iter()
            .map(|(_, result)| result.reply.as_ref().ok())
            .collect();
        if wrong.len() < LEAST_EVIDENCE || replies.windows(2).all(|pair| pair[0] == pair[1]) {
            return Ok(None);
        }
        // All are made first, so that the later ones start up while the earlier ones are tried.
        let mut suspects = Vec::new();
        for mistake in &self.rules.manifest.mistakes {
            let variants = (0..mistake.variants.len()).map(|index| mistaken(mistake, index));
            suspects.push((mistake, variants.collect::<Result<Vec<_>>>()?));
        }
        let mut scores = Vec::new();
        for (mistake, variants) in suspects {
            let mut best: f64 = 0.0;
            for mut variant in variants {
                let mut tally = Tally::default();
                let may_differ = (wrong.len() as f64 * (1.0 - AGREEMENT)).ceil() as usize;
                // The learner's failures go first, since they rule most variants out at once.
                self.compare(&mut *variant, &wrong, may_differ, &mut tally)?;
                if tally.score() >= AGREEMENT {
                    self.compare(&mut *variant, &right, may_differ * 2, &mut tally)?;
                }
                best = best.max(tally.score());
                if best == 1.0 {
                    break;
                }
            }
            scores.push((best, &mistake.id));
        }
        scores.sort_by(|a, b| b.0.total_cmp(&a.0));
        Ok(match scores[..] {
            [(first, _), (second, _), ..] if first == second => None,
            [(score, id), ..] if score >= AGREEMENT => Some(id.clone()),
            _ => None,
        })
    }

    fn compare(
        &self,
        variant: &mut dyn Answerer,
        evidence: &[Evidence],
        may_differ: usize,
        tally: &mut Tally,
    ) -> Result<()> {
        let questions: Vec<Question> = evidence
            .iter()
            .map(|(case, _)| case.question(VARIANT_LIMIT))
            .collect();
        let (mut next, most_hangs) = (0, tally.hangs + VARIANT_HANGS);
        while next < evidence.len() && !tally.rules_out(may_differ) && tally.hangs < most_hangs {
            variant.ask(&questions[next..], &mut |reply| {
                let (case, learner) = evidence[next];
                next += 1;
                let hung = reply.as_ref().is_err_and(|fault| fault.is_limit());
                tally.hangs += usize::from(hung);
                tally.lone_hangs += usize::from(hung && learner.reply.is_ok());
                let agrees = match (&reply, &learner.reply) {
                    (Ok(got), _) if learner.right => {
                        matches!(
                            self.rules.accepts(&case.args, &case.expected, got),
                            Ok(Ok(()))
                        )
                    }
                    (Ok(a), Ok(b)) => a == b || self.rules.in_order(a) == self.rules.in_order(b),
                    // A typo that crashes is no loop without end. The reverse is no evidence,
                    // since Rust stops at an overflow with which other languages go on.
                    (Err(_), Err(fault)) => !hung || fault.is_endless(),
                    _ => false,
                };
                tally.agreed += usize::from(agrees && !learner.right);
                tally.differed += usize::from(!agrees);
                match tally.rules_out(may_differ) {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            })?;
        }
        Ok(())
    }
}

impl Tally {
    /// Hangs are dear, so one ends the trial of a variant that is not doing well.
    fn rules_out(&self, may_differ: usize) -> bool {
        let tried = self.differed >= FAIR_TRIAL || self.lone_hangs > 0;
        self.differed > may_differ || (tried && self.differed > self.agreed)
    }

    fn score(&self) -> f64 {
        if self.agreed < LEAST_EVIDENCE {
            return 0.0;
        }
        self.agreed as f64 / (self.agreed + self.differed) as f64
    }
}

/// The one slow mistake that the large cases point to.
pub(super) fn slow_mistake(results: &Results) -> Option<String> {
    let mut named = results
        .slow
        .iter()
        .filter_map(|(large, _)| large.exposes.as_ref());
    let first = named.next()?;
    named.all(|other| other == first).then(|| first.clone())
}
