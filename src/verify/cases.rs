//! Checks the written, generated and large cases against the limits and the brute force.

use std::collections::HashMap;

use anyhow::Result;

use super::check::DrillCheck;
use crate::drill::{Json, Manifest, Rule};
use crate::judge::{self, Case, Origin, Rules};
use crate::random::Draw;

const LEAST_GENERATED: usize = 200;
const LEAST_BRUTE_FORCED: usize = 100;
/// If one answer were more common than this, code that always gave it would pass too many cases.
const MOST_PERCENT_WITH_ONE_ANSWER: usize = 70;
/// An input that grows less than this does not show how the work grows.
const LEAST_INPUT_GROWTH: f64 = 10.0;
/// A copy of a smaller input could be taken for constant space.
const LEAST_BYTES_FOR_SPACE: usize = 100_000;

/// This check runs before the others, because the reference need not survive an illegal input.
pub fn illegal_written_cases(rules: Rules) -> Result<Vec<String>> {
    let exposing = rules
        .manifest
        .mistakes
        .iter()
        .flat_map(|mistake| &mistake.args);
    let mut faults = Vec::new();
    for args in written(rules.manifest)
        .map(|(args, _)| args)
        .chain(exposing)
    {
        if let Err(broken) = rules.admits(args)? {
            faults.push(format!(
                "the case {:.200} is illegal: {broken}",
                args.as_str()
            ));
        }
    }
    Ok(faults)
}

impl DrillCheck<'_> {
    pub(super) fn check_written_answers(&mut self) -> Result<()> {
        for (args, answer) in written(self.rules.manifest) {
            if let Some(case) = self.suite.small.iter().find(|case| case.args == *args) {
                self.faults
                    .extend(disagreement(self.rules, case, "the manifest", answer)?);
            }
        }
        Ok(())
    }

    pub(super) fn check_generator(&mut self) -> Result<()> {
        let generated = self.rules.cases.generated();
        if generated == 0 {
            return Ok(());
        }
        self.expect(generated >= LEAST_GENERATED, || {
            format!("it generates only {generated} cases")
        });
        self.faults
            .extend(self.suite.illegal.iter().take(1).map(|(args, broken)| {
                format!(
                    "the generator made the illegal case {:.200}: {broken}",
                    args.as_str()
                )
            }));
        let mut answers: HashMap<&Json, usize> = HashMap::new();
        let mut unrepeatable = None;
        for case in self.generated_cases() {
            *answers.entry(&case.expected).or_default() += 1;
            if let Origin::Generated(choices) = &case.origin
                && self
                    .rules
                    .cases
                    .generate(&mut Draw::replay(choices.clone()))?
                    != case.args
            {
                unrepeatable = Some(case.args.as_str());
            }
        }
        self.faults.extend(unrepeatable.map(|args| {
            format!(
                "replaying its choices does not give {args:.200} again, so it cannot \
                 shrink; take all randomness from `draw`"
            )
        }));
        let commonest = answers.into_iter().max_by_key(|(_, count)| *count);
        let too_common =
            commonest.filter(|(_, count)| count * 100 > generated * MOST_PERCENT_WITH_ONE_ANSWER);
        self.faults.extend(too_common.map(|(answer, count)| {
            format!(
                "{count} of {generated} generated cases have the answer {:.80}",
                answer.as_str()
            )
        }));
        Ok(())
    }

    pub(super) fn check_brute_force(&mut self) -> Result<()> {
        let mut compared = 0;
        for case in &self.suite.small {
            let Some(answer) = self.rules.cases.brute(&case.args)? else {
                continue;
            };
            compared += 1;
            if let Some(fault) = disagreement(self.rules, case, "the brute force", &answer)? {
                self.faults.push(fault);
                return Ok(());
            }
        }
        let enough = compared >= LEAST_BRUTE_FORCED || !self.drill.is_built_in();
        self.expect(enough, || {
            format!("the brute force answers only {compared} cases")
        });
        Ok(())
    }

    pub(super) fn check_large_cases(&mut self) -> Result<()> {
        let manifest = self.rules.manifest;
        for case in self
            .suite
            .cases()
            .filter(|case| case.origin == Origin::Large)
        {
            if let Err(broken) = self.rules.admits(&case.args)? {
                let name = case.name.as_deref().unwrap_or_default();
                self.faults
                    .push(format!("the large case \"{name}\" is illegal: {broken}"));
            }
        }
        let given = self.suite.large.iter().map(|large| &large.given);
        let given = given.chain(&self.suite.past_limits);
        for large in given.clone().filter(|large| large.work.is_empty()) {
            if large
                .input_growth()
                .is_some_and(|by| by < LEAST_INPUT_GROWTH)
            {
                let name = &large.name;
                self.faults.push(format!(
                    "the large case \"{name}\" is under {LEAST_INPUT_GROWTH} times its twin's size; \
                     make the twin smaller, or give `work`, the factor by which the work grows"
                ));
            }
        }
        let mut reference = self.drill.reference(self.tools)?;
        for large in &self.suite.past_limits {
            judge::solve(&mut reference, &large.args)?;
        }
        let measures_space =
            [&manifest.rules, &manifest.follow_ups].map(|it| it.contains(&Rule::ConstantSpace));
        let largest = self
            .suite
            .largest_input()
            .map_or(0, |args| args.as_str().len());
        self.expect(!measures_space.contains(&true) || largest >= LEAST_BYTES_FOR_SPACE, || {
            format!("constant space is measured on a large case of {LEAST_BYTES_FOR_SPACE} bytes of JSON or more, and it has none")
        });
        let exposed: Vec<&String> = given.flat_map(|large| &large.exposes).collect();
        for id in exposed.iter().filter(|id| manifest.mistake(id).is_none()) {
            self.faults
                .push(format!("a large case exposes {id}, which is not declared"));
        }
        for mistake in &manifest.mistakes {
            let can_fail = !mistake.is_slow() && !self.drill.wrong_solutions(mistake)?.is_empty();
            if !can_fail && !exposed.contains(&&mistake.id) {
                self.faults.push(format!(
                    "mistake {} needs a wrong solution with `args` that expose it, or a large case \
                     that `exposes` it",
                    mistake.id
                ));
            }
        }
        let enough = !self.suite.large.is_empty() || !self.drill.is_built_in();
        self.expect(enough, || "it lacks a large case".to_owned());
        Ok(())
    }
}

fn written(manifest: &Manifest) -> impl Iterator<Item = (&Json, &Json)> {
    let examples = manifest
        .examples
        .iter()
        .map(|example| (&example.args, &example.answer));
    examples.chain(
        manifest
            .edge_cases
            .iter()
            .map(|edge| (&edge.args, &edge.answer)),
    )
}

fn disagreement(rules: Rules, case: &Case, who: &str, answer: &Json) -> Result<Option<String>> {
    let validity = rules.accepts(&case.args, &case.expected, answer)?;
    let (args, expected, answer) = (case.args.as_str(), case.expected.as_str(), answer.as_str());
    Ok(validity.err().map(|why| {
        format!("on {args:.300} {who} says {answer:.200} and the reference {expected:.200}. {why}")
    }))
}
