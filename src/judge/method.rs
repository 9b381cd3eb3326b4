//! Checks how code that answers rightly does so: that a round trip needs only its text, that a list
//! is relinked, and that the drill's other rules are kept.

use std::time::Duration;

use anyhow::Result;

use super::context::{CodeFacts, Judge};
use super::report::{Failure, GradeReport, Verdict};
use super::run::CaseResult;
use super::suite::{Case, Origin, TestSuite};
use crate::drill::{Json, Rule, Signature};
use crate::process::{Mode, Question};

const CASES_RELINKED: usize = 48;
/// Measuring slows the code down, so even a small case gets this long.
const CASE_LIMIT: Duration = Duration::from_secs(2);
/// Space that is more than this above that of the examples has grown with the input.
const CONSTANT_BYTES: u64 = 96 << 10;

const STATE_IS_CARRIED: &str = "The round trip works in one process, and fails when another process \
decodes the text. The text alone must hold the value, with nothing kept in a global or a static.";

impl Judge<'_> {
    pub(super) fn check_round_trip(
        &mut self,
        cases: &[&Case],
        report: &mut GradeReport,
    ) -> Result<()> {
        if !matches!(self.rules.manifest.signature, Signature::RoundTrip(_)) {
            return Ok(());
        }
        let asked = questions(cases);
        let texts = self.learner.ask_in(Mode::Encode, &asked)?.into_iter();
        let texts = texts.zip(asked).map_while(|((text, _), question)| {
            let args = text.ok()?.in_list();
            Some(Question { args, ..question })
        });
        let replies = self.learner.ask_in(Mode::Decode, &Vec::from_iter(texts))?;
        for (case, (reply, _)) in cases.iter().zip(replies) {
            let result = CaseResult::of(self.rules, case, reply)?;
            if !result.right {
                fail(report, case, result.reply.ok(), STATE_IS_CARRIED.to_owned());
                break;
            }
        }
        Ok(())
    }

    /// A copy is wrong, since whoever holds the given nodes would not see the answer. Where nobody can
    /// hold them, it only breaks a rule.
    pub(super) fn check_relinking(
        &mut self,
        cases: &[&Case],
        code: &CodeFacts,
        report: &mut GradeReport,
    ) -> Result<()> {
        if !self.asks_for(Rule::Relink) {
            return Ok(());
        }
        let asked = questions(&cases[..cases.len().min(CASES_RELINKED)]);
        let replies = self.learner.ask_in(Mode::Measure, &asked)?;
        let copied = cases
            .iter()
            .zip(replies)
            .find(|(_, (_, cost))| cost.new_nodes > 0);
        let Some((case, (reply, _))) = copied else {
            return Ok(());
        };
        let seen = "Your code makes new nodes, or moves values from node to node";
        if code.moves_nodes || !self.rules.manifest.rules.contains(&Rule::Relink) {
            self.note_broken(Rule::Relink, seen, report);
        } else {
            let demand = Rule::Relink.demand();
            let message =
                format!("The values are right. {seen}, and the statement asks you to {demand}.");
            fail(report, case, reply.ok(), message);
        }
        Ok(())
    }

    pub(super) fn check_rules(
        &mut self,
        code: &CodeFacts,
        small: &[&Case],
        rest: &TestSuite,
        report: &mut GradeReport,
    ) -> Result<()> {
        for (rule, shortcut) in &code.shortcuts {
            self.note_broken(*rule, &format!("Your code uses `{shortcut}`"), report);
        }
        // Slow code would run out of time before its space was known.
        if self.asks_for(Rule::ConstantSpace)
            && !report.slow
            && let Some(largest) = rest.largest_input()
            && let Some(bytes) = self.space_grown(small, largest)?
        {
            let seen = format!("Your code takes {} KiB more for a large input", bytes >> 10);
            self.note_broken(Rule::ConstantSpace, &seen, report);
        }
        Ok(())
    }

    /// How much more memory the code holds for this input than for the examples, if that is much.
    fn space_grown(&mut self, small: &[&Case], args: &Json) -> Result<Option<u64>> {
        // The first round loads whatever the code imports.
        let examples = questions(&small[..self.rules.manifest.examples.len()]);
        let (args, limit) = (args.clone(), CASE_LIMIT);
        let asked = [&examples[..], &examples, &[Question { args, limit }]].concat();
        let replies = self.learner.ask_in(Mode::Measure, &asked)?;
        let Some((Ok(_), large)) = replies.get(asked.len() - 1) else {
            return Ok(None);
        };
        let second_round = replies[examples.len()..][..examples.len()].iter();
        let fixed = second_round.map(|(_, cost)| cost.bytes).max();
        let grown = large.bytes.saturating_sub(fixed.unwrap_or_default());
        Ok(Some(grown).filter(|&bytes| bytes > CONSTANT_BYTES))
    }

    fn asks_for(&self, rule: Rule) -> bool {
        let manifest = self.rules.manifest;
        manifest.rules.contains(&rule) || manifest.follow_ups.contains(&rule)
    }

    fn note_broken(&self, rule: Rule, seen: &str, report: &mut GradeReport) {
        let demand = rule.demand();
        if self.rules.manifest.rules.contains(&rule) {
            let sentence = format!("{seen}, and the point of this drill is to {demand}.");
            report.broken_rule.get_or_insert(sentence);
        } else {
            let sentence = format!("{seen}. As a follow-up, try to {demand}.");
            report.remarks.push(sentence);
        }
    }
}

fn questions(cases: &[&Case]) -> Vec<Question> {
    cases.iter().map(|case| case.question(CASE_LIMIT)).collect()
}

fn fail(report: &mut GradeReport, case: &Case, got: Option<Json>, message: String) {
    (report.verdict, report.message) = (Verdict::WrongAnswer, message);
    report.passed -= 1;
    report.failure = Some(Failure {
        args: case.args.clone(),
        expected: case.expected.clone(),
        got,
        output: String::new(),
        name: case.name.clone(),
        hidden: case.origin != Origin::Visible,
    });
}
