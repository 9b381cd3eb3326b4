//! What is asked of a harness, and what comes back. `docs/languages.md` describes the lines.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::{Fault, FaultKind, Mode, Slip};
use crate::drill::Json;

/// Something that answers cases, restarts after a crash, and keeps the time.
pub trait Answerer {
    /// Hands each reply to `receive`, in order, until it breaks off or a case ends the process.
    fn ask(
        &mut self,
        questions: &[Question],
        receive: &mut dyn FnMut(Reply) -> ControlFlow<()>,
    ) -> Result<()>;

    /// The reply, and the time that the code itself took, without reading or writing the values.
    fn time(&mut self, question: &Question) -> Result<(Reply, Duration)>;

    /// Asks a process of its own, up to the first fault.
    fn ask_in(&mut self, mode: Mode, questions: &[Question]) -> Result<Vec<(Reply, Cost)>>;

    /// Runs one case in a fresh process, with its prints and the fullest error report.
    fn explain(&mut self, question: &Question) -> Result<Explained>;

    /// The same, for a case on which the code has already ended by itself.
    fn confirm(&mut self, question: &Question) -> Result<Explained> {
        self.explain(question)
    }

    /// Starts the process for `confirm` ahead, unless it has been.
    fn prepare_to_confirm(&mut self) -> Result<()> {
        Ok(())
    }

    /// The slips in code that has failed this case, with this fault or with a wrong answer.
    fn slips(&mut self, _question: &Question, _fault: Option<FaultKind>) -> Result<Vec<Slip>> {
        Ok(Vec::new())
    }

    /// The time used so far, starts included. A busy machine does not add to it.
    fn spent(&self) -> Duration;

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

/// What the calls of the solution took in one case.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cost {
    /// By the wall clock.
    pub time: Duration,
    /// The most memory that a call held beside its arguments. Only `Mode::Measure` finds it.
    pub bytes: u64,
    /// The nodes in a list answer that were not given with that value. Likewise.
    pub new_nodes: u64,
}

impl Cost {
    /// `None` for any other line.
    pub(super) fn parse(line: &[u8]) -> Option<Self> {
        let fields = str::from_utf8(line.strip_prefix(b"cost ")?).ok()?;
        let mut numbers = fields.split(' ').map(|field| field.parse().ok());
        Some(Self {
            time: Duration::from_nanos(numbers.next()??),
            bytes: numbers.next()??,
            new_nodes: numbers.next()??,
        })
    }
}

#[derive(Debug, Clone)]
pub struct Explained {
    pub reply: Reply,
    /// The first few KiB that the code printed.
    pub output: String,
    pub bytes_printed: usize,
}

pub(super) const STARTED: &[u8] = b"started";
pub(super) const READY: &[u8] = b"ready";

/// `missing_function` is the message for a file that lacks the function.
pub(super) fn parse_reply(line: &[u8], missing_function: &str) -> Reply {
    let reply = match String::from_utf8_lossy(line).split_once(' ') {
        Some(("answer", json)) => Json::from_line(json).ok().map(Ok),
        Some(("fault", json)) => Fault::parse(json, missing_function).map(Err),
        _ => None,
    };
    let garbled = || Fault::new(FaultKind::Invalid, "The answer cannot be written as JSON.");
    reply.unwrap_or_else(|| Err(garbled()))
}
