//! Finds a smaller failing case by editing the choices that generated one.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;

use super::context::Judge;
use super::run::CaseResult;
use super::suite::{Case, Origin, solve};
use crate::drill::Json;
use crate::random::{Choices, Draw};

/// This many failing cases are shrunk, since each may get stuck at a different size.
const STARTS: usize = 4;
/// Shrinking ends after this many candidates, or when either program has used its time.
const CANDIDATES: usize = 2500;
const LEARNER_TIME: Duration = Duration::from_millis(300);
const REFERENCE_TIME: Duration = Duration::from_millis(600);

impl Judge<'_> {
    /// The smallest case found that fails like these, which come smallest first.
    pub(super) fn shrink(
        &mut self,
        failing: &[&(&Case, CaseResult)],
    ) -> Result<Option<(Case, CaseResult)>> {
        let mut budget = Budget {
            candidates: CANDIDATES,
            learner_until: self.learner.spent() + LEARNER_TIME,
            reference_until: self.reference.spent() + REFERENCE_TIME,
            tried: HashSet::new(),
        };
        let starts = failing
            .iter()
            .filter_map(|(case, result)| match &case.origin {
                Origin::Generated(choices) => Some((choices, case, result)),
                _ => None,
            });
        let mut ends = Vec::new();
        for (choices, case, result) in starts.take(STARTS) {
            let mut shrinker = Shrinker {
                choices: self.replay(choices.clone())?.1,
                best: ((*case).clone(), result.clone()),
                judge: self,
                budget: &mut budget,
            };
            while shrinker.drop_items()? | shrinker.lower_choices()? || shrinker.drop_choices()? {}
            ends.push(shrinker.best);
        }
        Ok(ends.into_iter().min_by_key(|(case, _)| case.size()))
    }

    fn replay(&self, choices: Vec<u64>) -> Result<(Json, Choices)> {
        let mut draw = Draw::replay(choices);
        let args = self.rules.cases.generate(&mut draw)?;
        Ok((args, draw.into_choices()))
    }
}

struct Budget {
    candidates: usize,
    learner_until: Duration,
    reference_until: Duration,
    tried: HashSet<Json>,
}

struct Shrinker<'d, 'j> {
    judge: &'d mut Judge<'j>,
    budget: &'d mut Budget,
    choices: Choices,
    best: (Case, CaseResult),
}

impl Shrinker<'_, '_> {
    /// Drops rows, columns and list items: half of them at a time, down to one.
    fn drop_items(&mut self) -> Result<bool> {
        let mut improved = false;
        for axis in 0..self.choices.axes.len() {
            let len = |choices: &Choices| choices.axes.get(axis).map_or(0, |axis| axis.items.len());
            let mut width = len(&self.choices).div_ceil(2);
            while width > 0 && self.budget.candidates > 0 {
                let mut end = len(&self.choices);
                while end >= width {
                    let dropped = match self.choices.without(axis, end - width..end) {
                        Some(choices) => self.try_choices(choices)?,
                        None => false,
                    };
                    improved |= dropped;
                    // A wall and its row can often only be dropped together, so every pair is tried.
                    end -= if dropped || width > 2 { width } else { 1 };
                }
                width = if width == 3 { 2 } else { width / 2 };
            }
        }
        Ok(improved)
    }

    fn lower_choices(&mut self) -> Result<bool> {
        let mut improved = false;
        let mut index = 0;
        while index < self.choices.values.len() && self.budget.candidates > 0 {
            let value = self.choices.values[index];
            let mut lowered = false;
            for lower in [0, 1, value / 2, value - value / 4, value.saturating_sub(1)] {
                if lower < value && !lowered {
                    let mut choices = self.choices.values.clone();
                    choices[index] = lower;
                    lowered = self.try_choices(choices)?;
                }
            }
            // Values that have to stay equal can only be lowered together. First this one and the next
            // equal one are tried, and then all equal ones.
            let mut pair = self.choices.values.clone();
            if !lowered
                && value > 0
                && let Some(next) = pair[index + 1..].iter_mut().find(|other| **other == value)
            {
                *next = 0;
                pair[index] = 0;
                lowered = self.try_choices(pair)?;
            }
            if !lowered && value > 3 {
                let halve = |&other: &u64| if other == value { value / 2 } else { other };
                lowered = self.try_choices(self.choices.values.iter().map(halve).collect())?;
            }
            improved |= lowered;
            index += usize::from(!lowered);
        }
        Ok(improved)
    }

    /// Drops choices whatever they mean. This last resort often finds another, smaller case by chance.
    fn drop_choices(&mut self) -> Result<bool> {
        for width in [2, 1] {
            for end in (width..=self.choices.values.len().min(64)).rev() {
                let mut choices = self.choices.values.clone();
                choices.drain(end - width..end);
                if self.try_choices(choices)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Adopts the choices if they make a valid, simpler case that fails in the same manner.
    fn try_choices(&mut self, choices: Vec<u64>) -> Result<bool> {
        let (judge, budget) = (&mut *self.judge, &mut *self.budget);
        if budget.candidates == 0 {
            return Ok(false);
        }
        budget.candidates -= 1;
        let (args, choices) = judge.replay(choices)?;
        let old = (
            self.best.0.size(),
            self.choices.values.len(),
            &self.choices.values,
        );
        if (args.as_str().len(), choices.values.len(), &choices.values) >= old
            || !budget.tried.insert(args.clone())
            || judge.rules.cases.valid(&args)?.is_err()
            || !judge.rules.cases.is_published(&args)
        {
            return Ok(false);
        }
        let case = Case {
            expected: solve(judge.reference, &args)?,
            args,
            name: None,
            origin: Origin::Generated(choices.values.clone()),
        };
        let limit = match self.best.1.hit_a_limit() {
            true => judge.limits.brief_limit(),
            false => LEARNER_TIME,
        };
        let reply = judge.learner.ask_one(&case.question(limit))?;
        let mut result = CaseResult::of(judge.rules, &case, reply)?;
        result.had_brief_limit = result.hit_a_limit();
        if judge.learner.spent() > budget.learner_until
            || judge.reference.spent() > budget.reference_until
        {
            budget.candidates = 0;
        }
        let fails = result.fails_like(&self.best.1);
        if fails {
            (self.choices, self.best) = (choices, (case, result));
        }
        Ok(fails)
    }
}
