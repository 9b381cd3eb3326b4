//! What grading found.

use serde::Serialize;

use crate::drill::Json;
use crate::process::FaultKind;

#[derive(Debug, Clone, Serialize)]
pub struct GradeReport {
    pub verdict: Verdict,
    /// The cases answered rightly.
    pub passed: usize,
    /// The cases that were tried. Code that fails often is not tried on all.
    pub total: usize,
    /// The smallest failing case found; `None` on a pass or a compile error.
    pub failure: Option<Failure>,
    /// The id of the known mistake that the evidence names.
    pub mistake: Option<String>,
    /// What all the failing cases share, where no mistake is named.
    pub pattern: Option<String>,
    /// Misuses of the language in code that fails, and follow-ups that code which passes does not meet.
    pub remarks: Vec<String>,
    /// Right answers from a needlessly slow algorithm. The verdict is still a pass.
    pub slow: bool,
    /// Says which rule of the drill the code breaks. The verdict is still a pass.
    pub broken_rule: Option<String>,
    /// Compiler output, a traceback or an explanation. It may be empty.
    pub message: String,
    /// What the code did on the input that the learner chose.
    #[serde(skip)]
    pub run: Option<CaseRun>,
}

/// One run on one case, which may have gone right or wrong.
#[derive(Debug, Clone, Serialize)]
pub struct CaseRun {
    pub args: Json,
    pub expected: Json,
    /// `None` where the code gave no answer.
    pub got: Option<Json>,
    pub verdict: Verdict,
    pub output: String,
    pub message: String,
    #[serde(skip)]
    pub fault: Option<FaultKind>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    WrongAnswer,
    CompileError,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Debug, Clone, Serialize)]
pub struct Failure {
    pub args: Json,
    pub expected: Json,
    /// `None` where the code gave no answer.
    pub got: Option<Json>,
    /// What this case printed, cut to a few KiB.
    pub output: String,
    /// What the case is called, where it is an example, an edge case or a large case.
    pub name: Option<String>,
    /// Whether the code passed every case that the learner could see, and failed only hidden ones.
    #[serde(skip)]
    pub hidden: bool,
}

impl GradeReport {
    /// With no case passed, and nothing found yet.
    pub fn new(verdict: Verdict, total: usize) -> Self {
        Self {
            verdict,
            passed: 0,
            total,
            failure: None,
            mistake: None,
            pattern: None,
            remarks: Vec::new(),
            slow: false,
            broken_rule: None,
            message: String::new(),
            run: None,
        }
    }

    pub fn compile_error(message: String, total: usize) -> Self {
        Self {
            message,
            ..Self::new(Verdict::CompileError, total)
        }
    }

    /// Whether it is a pass that the learner can still improve on.
    pub fn falls_short(&self) -> bool {
        self.slow || self.broken_rule.is_some()
    }

    /// All that there is to say of a pass, as one paragraph.
    pub fn findings(&self) -> String {
        let sentences = [&self.message]
            .into_iter()
            .chain(&self.broken_rule)
            .chain(&self.remarks);
        let sentences = sentences.map(String::as_str).filter(|it| !it.is_empty());
        Vec::from_iter(sentences).join(" ")
    }

    /// The report of a check that has only this case.
    pub fn of_run(run: CaseRun) -> Self {
        let has_failed = !matches!(run.verdict, Verdict::Pass | Verdict::CompileError);
        Self {
            passed: usize::from(run.verdict == Verdict::Pass),
            failure: has_failed.then(|| run.as_failure()),
            message: run.message.clone(),
            run: Some(run.clone()),
            ..Self::new(run.verdict, 1)
        }
    }
}

impl CaseRun {
    pub fn compile_error(args: Json, expected: Json, message: String) -> Self {
        Self {
            args,
            expected,
            got: None,
            verdict: Verdict::CompileError,
            output: String::new(),
            message,
            fault: Some(FaultKind::Rejected),
        }
    }

    pub fn as_failure(&self) -> Failure {
        Failure {
            args: self.args.clone(),
            expected: self.expected.clone(),
            got: self.got.clone(),
            output: self.output.clone(),
            name: None,
            hidden: false,
        }
    }
}
