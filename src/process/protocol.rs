//! What is asked of a harness, and what comes back. `docs/languages.md` describes the lines.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use crate::drill::Json;

/// Something that answers cases, restarts after a crash, and keeps the time.
pub trait Answerer {
    /// Hands each reply to `receive`, in order, until it breaks off or a case ends the process.
    fn ask(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()>;

    /// Asks so many times at once, and gives the last reply and exactly how long each took.
    fn time_repeated(&mut self, question: &Question, times: usize) -> Result<(Reply, Duration)>;

    /// Runs one case in a fresh process, with its prints and the fullest error report.
    fn explain(&mut self, question: &Question) -> Result<Explained>;

    /// The time used so far, starts included. A busy machine does not add to it.
    fn spent(&self) -> Duration;

    fn time(&mut self, question: &Question) -> Result<(Reply, Duration)> {
        self.time_repeated(question, 1)
    }

    fn ask_one(&mut self, question: &Question) -> Result<Reply> {
        let mut only = None;
        self.ask(std::slice::from_ref(question), &mut |reply| {
            only = Some(reply);
            ControlFlow::Continue(())
        })?;
        only.ok_or_else(|| anyhow::anyhow!("a case got no reply"))
    }
}

#[derive(Debug, Clone)]
pub struct Question {
    pub args: Json,
    pub limit: Duration,
}

pub type Reply = Result<Json, Fault>;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    /// The code cannot be called at all: bad syntax, or no such function.
    Rejected,
    /// It returned something that cannot be written down, such as a list with a cycle.
    Invalid,
    Error,
    TimeLimit,
    MemoryLimit,
}

#[derive(Debug, Clone)]
pub struct Explained {
    pub reply: Reply,
    /// The first few KiB that the code printed.
    pub output: String,
    pub bytes_printed: usize,
}

impl Fault {
    pub fn new(kind: FaultKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message }
    }

    /// Whether it was stopped from outside.
    pub fn is_limit(&self) -> bool {
        matches!(self.kind, FaultKind::TimeLimit | FaultKind::MemoryLimit)
    }

    /// Whether it would have gone on for ever, in a loop or in a recursion.
    pub fn is_endless(&self) -> bool {
        let overflows = ["recursion", "call stack"];
        self.is_limit() || overflows.iter().any(|words| self.message.contains(words))
    }
}

pub(super) const READY: &[u8] = b"ready";

pub(super) fn parse_reply(line: &[u8]) -> Reply {
    let line = String::from_utf8_lossy(line);
    let (word, rest) = line.split_once(' ').unwrap_or_default();
    let garbled = |_| Fault::new(FaultKind::Invalid, "The answer cannot be written as JSON.");
    let kind = match word {
        "answer" => return Json::from_line(rest).map_err(garbled),
        "rejected" => FaultKind::Rejected,
        "invalid" => FaultKind::Invalid,
        "memory" => FaultKind::MemoryLimit,
        _ => FaultKind::Error,
    };
    let message: String = serde_json::from_str(rest).map_err(garbled)?;
    Err(Fault::new(kind, message.trim_end()))
}
