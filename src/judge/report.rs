//! What grading found.

use serde::Serialize;

use crate::drill::Json;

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
    /// Right answers from a needlessly slow algorithm. The verdict is still a pass.
    pub slow: bool,
    /// Compiler output, a traceback or an explanation. It may be empty.
    pub message: String,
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
    pub fn compile_error(message: String, total: usize) -> Self {
        Self {
            verdict: Verdict::CompileError,
            passed: 0,
            total,
            failure: None,
            mistake: None,
            slow: false,
            message,
        }
    }
}
