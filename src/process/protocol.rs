//! What is asked of a harness, and what comes back. `docs/languages.md` describes the lines.

use std::ops::ControlFlow;
use std::time::Duration;

use anyhow::Result;

use super::{Fault, FaultKind, Slip};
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

    /// The slips in code that has failed this case, with this fault or with a wrong answer.
    fn slips(&mut self, _question: &Question, _fault: Option<FaultKind>) -> Result<Vec<Slip>> {
        Ok(Vec::new())
    }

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
