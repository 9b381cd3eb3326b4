//! Checks that model solutions pass, and that stubs compile and fail.

use anyhow::Result;

use super::check::DrillCheck;
use crate::judge::Verdict;
use crate::lang::{self, Language, Source};
use crate::process::{Answerer, FaultKind, Runner};

impl DrillCheck<'_> {
    pub(super) fn check_solution(&mut self, language: &'static dyn Language) -> Result<()> {
        let Some(solution) = self.drill.solution(language) else {
            return Ok(());
        };
        let Some(mut code) = self.build(language, "solution", solution)? else {
            return Ok(());
        };
        let report = self.judge(language, solution, &mut code)?;
        let is_good = report.verdict == Verdict::Pass && !report.falls_short();
        self.expect(is_good && report.remarks.is_empty(), || {
            let (verdict, message, failure) = (report.verdict, report.findings(), report.failure);
            let failure = failure.map(|failure| serde_json::json!(failure).to_string());
            let (title, failure) = (language.about().title, failure.unwrap_or_default());
            format!("the {title} solution gets {verdict:?}: {failure:.400} {message}")
        });
        Ok(())
    }

    pub(super) fn check_stub(&mut self, language: &'static dyn Language) -> Result<()> {
        let stub = language.stub(&self.rules.manifest.signature);
        let Some(mut code) = self.build(language, "stub", &stub)? else {
            return Ok(());
        };
        let title = language.about().title;
        for case in self
            .suite
            .small
            .iter()
            .take(self.rules.manifest.examples.len())
        {
            match code.ask_one(&case.question(language.about().time_limits.small_limit))? {
                Ok(got)
                    if self
                        .rules
                        .accepts(&case.args, &case.expected, &got)?
                        .is_ok() =>
                {
                    continue;
                }
                Err(fault) if fault.kind == FaultKind::Rejected => {
                    self.faults.push(format!(
                        "the {title} stub does not compile: {}",
                        fault.message
                    ));
                }
                _ => {}
            }
            return Ok(());
        }
        self.faults
            .push(format!("the {title} stub passes every example"));
        Ok(())
    }

    pub(super) fn build(
        &mut self,
        language: &'static dyn Language,
        what: &str,
        text: &str,
    ) -> Result<Option<Runner>> {
        let about = language.about();
        let source = Source {
            language,
            path: &about.file_name(what),
            text,
        };
        let built = lang::build(source, &self.rules.manifest.signature, self.tools)?;
        let report = |message| {
            self.faults.push(format!(
                "the {} {what} does not compile: {message}",
                about.title
            ))
        };
        Ok(built.map_err(report).ok())
    }
}
