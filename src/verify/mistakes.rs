//! Checks that every known mistake is caught and named.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::{Error, Result};

use super::DrillCheck;
use super::cases::generated;
use crate::drill::Mistake;
use crate::grade::{Scope, with_judge};
use crate::judge::{Case, Judge};
use crate::lang::{Language, Python};
use crate::process::{Answerer, Question};

/// With this many catches under one seed, a seed with none is as good as impossible.
const LEAST_CATCHES: usize = 6;
const HANG: Duration = Duration::from_millis(100);

impl DrillCheck<'_> {
    pub(super) fn check_mistakes(&mut self) -> Result<()> {
        for mistake in &self.rules.manifest.mistakes {
            for variant in 0..mistake.variants.len() {
                let label = format!("mistake {}, variant {}", mistake.id, variant + 1);
                let faults = self.variant_faults(mistake, variant)?;
                self.faults
                    .extend(faults.iter().map(|fault| format!("{label}: {fault}")));
            }
        }
        Ok(())
    }

    /// What is shown as a mistake in Python has to be that mistake.
    pub(super) fn check_mistakes_in_python(&mut self) -> Result<()> {
        let solution = self.drill.solution(&Python).unwrap_or_default();
        for mistake in &self.rules.manifest.mistakes {
            if let Some(mistaken) = mistake.apply_in_python(solution)
                && let Some(mut code) =
                    self.build(&Python, "mistake", &mistaken.map_err(Error::msg)?)?
                && let Some(fault) = self.misnamed(mistake, &mut code, &Python)?
            {
                self.faults
                    .push(format!("mistake {}, in Python: {fault}", mistake.id));
            }
        }
        Ok(())
    }

    fn variant_faults(&self, mistake: &Mistake, variant: usize) -> Result<Vec<String>> {
        let mut faults = Vec::new();
        let mut code = self.drill.mistaken(mistake, variant, self.tools)?;
        let exposing = self
            .suite
            .small
            .iter()
            .find(|case| Some(&case.args) == mistake.args.as_ref());
        if variant == 0 && self.catches(&mut code, exposing.as_slice())? == 0 {
            faults.push("it needs `args` that expose it".to_owned());
        }
        let generated: Vec<&Case> = generated(&self.suite).collect();
        if generated.is_empty() {
            return Ok(faults);
        }
        let catches = self.catches(&mut code, &generated)?;
        if catches < LEAST_CATCHES {
            faults.push(format!(
                "{catches} generated cases catch it, and {LEAST_CATCHES} must"
            ));
        }
        let language = self.drill.reference_source().0;
        faults.extend(self.misnamed(mistake, &mut code, language)?);
        Ok(faults)
    }

    /// What is wrong with the name that this code is given, if anything.
    fn misnamed(
        &self,
        mistake: &Mistake,
        code: &mut dyn Answerer,
        language: &dyn Language,
    ) -> Result<Option<String>> {
        let (pace, scope) = (language.about().time_limits, Scope::Everything);
        let suspect =
            |known: &Mistake, variant| self.suspects.get(self.drill, known, variant, self.tools);
        let named = with_judge(self.drill, code, pace, scope, self.tools, |judge| {
            let mut judge = Judge {
                learner: judge.learner,
                reference: judge.reference,
                mistaken: Some(&suspect),
                ..*judge
            };
            judge.name_mistake(&self.suite)
        })?;
        Ok(match named {
            Some(id) if id == mistake.id => None,
            Some(id) => Some(format!("it is taken for {id}")),
            None => Some(
                "it is not named; make it answer some cases rightly, and unlike any other mistake"
                    .into(),
            ),
        })
    }

    /// How many of these cases the code fails, counting no further than is needed.
    fn catches(&self, code: &mut dyn Answerer, cases: &[&Case]) -> Result<usize> {
        let question = |case: &&Case| Question {
            args: case.args.clone(),
            limit: HANG,
        };
        let questions: Vec<Question> = cases.iter().map(question).collect();
        let (mut next, mut caught) = (0, 0);
        while next < cases.len() && caught < LEAST_CATCHES {
            code.ask(&questions[next..], &mut |reply| {
                let Case { args, expected, .. } = cases[next];
                let is_right = |got| matches!(self.rules.accepts(args, expected, &got), Ok(Ok(())));
                next += 1;
                caught += usize::from(!reply.is_ok_and(is_right));
                if caught < LEAST_CATCHES {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            })?;
        }
        Ok(caught)
    }
}
