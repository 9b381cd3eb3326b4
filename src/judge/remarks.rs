//! Remarks on code that fails: the slips that its language finds, and one that any language allows.
//! Code that passes may get one on a case outside LeetCode's limits.

use std::time::Duration;

use anyhow::Result;

use super::context::Judge;
use super::report::CaseRun;
use super::run::CaseResult;
use super::suite::Case;
use crate::drill::Signature;
use crate::process::Question;

const SLIPS_LIMIT: Duration = Duration::from_secs(2);

impl Judge<'_> {
    pub(super) fn remarks(&mut self, failure: &CaseRun) -> Result<Vec<String>> {
        let question = Question {
            args: failure.args.clone(),
            limit: SLIPS_LIMIT,
        };
        let slips = self.learner.slips(&question, failure.fault)?;
        let printed = printed_in_place_of_returning(&self.rules.manifest.signature, failure);
        // The language may have found the same slip, and knows its line.
        let printed = printed.filter(|_| slips.is_empty());
        Ok(slips
            .into_iter()
            .map(|slip| slip.sentence)
            .chain(printed)
            .collect())
    }

    /// The cases come from small to large, so the first that fails is the one to show.
    pub(super) fn remark_on_unpublished(&mut self, cases: &[&Case]) -> Result<Option<String>> {
        for case in cases {
            let reply = self
                .learner
                .ask_one(&case.question(self.limits.small_limit / 4))?;
            if !CaseResult::of(self.rules, case, reply)?.right {
                let (args, expected) = (case.args.as_str(), &case.expected);
                let name = case
                    .name
                    .as_ref()
                    .map_or(String::new(), |it| format!(" ({it})"));
                return Ok(Some(format!(
                    "It fails on `{:.200}`{name}, where the answer is {expected}. LeetCode's limits rule \
                     that out, but an interviewer may ask.",
                    &args[1..args.len() - 1]
                )));
            }
        }
        Ok(None)
    }
}

/// A sentence if the code prints the right answer, and returns none.
fn printed_in_place_of_returning(signature: &Signature, failure: &CaseRun) -> Option<String> {
    let Signature::Function(function) = signature else {
        return None;
    };
    let (got, last_line) = (failure.got.as_ref()?, failure.output.lines().next_back()?);
    // Each language prints lists, text and booleans in its own way.
    let plain = |text: &str| {
        let kept = text.chars().filter(|it| it.is_alphanumeric() || *it == '-');
        kept.collect::<String>().to_lowercase()
    };
    // Among many prints, or beside a real answer, the right one may be there by chance.
    let is_placeholder = ["0", "-1", "false", "[]", "\"\""].contains(&got.as_str());
    let is_only_print = failure.output.lines().count() == 1;
    let gave_no_answer = got.as_str() == "null" || (is_placeholder && is_only_print);
    let printed = plain(last_line);
    let printed_the_answer = !printed.is_empty() && printed == plain(failure.expected.as_str());
    let sentence = "It prints the right answer, but only what it returns counts.";
    (function.returns.is_some() && gave_no_answer && printed_the_answer)
        .then(|| sentence.to_owned())
}
