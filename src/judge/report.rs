//! What grading found.

use serde::Serialize;

use crate::drill::Json;
use crate::process::FaultKind;

#[derive(Debug, Clone, Serialize)]
pub struct GradeReport {
    pub verdict: Verdict,
    /// The cases answered rightly.
    pub passed: usize,
    /// The cases that a pass needs.
    pub total: usize,
    /// The smallest failing case found; `None` on a pass or a compile error.
    pub failure: Option<Failure>,
    /// The id of the known mistake that the evidence names.
    pub mistake: Option<String>,
    /// What all the failing cases share, where no mistake is named.
    pub pattern: Option<String>,
    /// Misuses of the language in code that fails.
    pub remarks: Vec<String>,
    /// Right answers from a needlessly slow algorithm. The verdict is still a pass.
    pub slow: bool,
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
