//! Says what all the failing cases share, from the results that the judge already has.
//!
//! A pattern must hold of every case that failed, and be too unlikely to hold of them by chance.

mod answers;
mod inputs;

use std::cell::OnceCell;
use std::collections::HashSet;

use anyhow::Result;
use serde_json::Value;

use super::context::Judge;
use super::run::{CaseResult, Results};
use super::suite::{Case, Origin};

/// With fewer passing cases than this, there is nothing to set the failing ones apart from.
const LEAST_PASSING: usize = 8;

/// A case that has run. Its values are parsed only when needed, since a large case takes long.
struct Sample<'a> {
    case: &'a Case,
    result: &'a CaseResult,
    args: OnceCell<Vec<Value>>,
}

impl Judge<'_> {
    /// `shown` is the failing case that the learner sees, which shrinking may have made.
    pub(super) fn pattern(
        &self,
        results: &Results,
        shown: (&Case, &CaseResult),
    ) -> Result<Option<String>> {
        let ran = results.all().map(|(case, result)| (*case, result));
        let mut seen = HashSet::new();
        let samples: Vec<Sample> = ([shown].into_iter().chain(ran))
            // Running out of a shortened time limit is neither a pass nor a failure.
            .filter(|(_, result)| !result.had_brief_limit)
            .filter(|(case, _)| case.origin == Origin::Large || seen.insert(&case.args))
            .map(|(case, result)| Sample {
                case,
                result,
                args: OnceCell::new(),
            })
            .collect();
        if let Some(same) = answers::same_for_all(self.notation, &samples) {
            return Ok(Some(same));
        }
        let when = inputs::condition(self.rules.manifest, &samples);
        let how = answers::relation(self.rules, self.notation, &samples)?;
        let when = when.map(|condition| format!("It fails only {condition}."));
        let sentences = Vec::from_iter(when.into_iter().chain(how));
        Ok(Some(sentences.join(" ")).filter(|text| !text.is_empty()))
    }
}

impl Sample<'_> {
    fn args(&self) -> &[Value] {
        self.args.get_or_init(|| self.case.args.items())
    }

    fn has_failed(&self) -> bool {
        !self.result.right
    }

    fn is_small(&self) -> bool {
        self.case.origin != Origin::Large
    }
}
