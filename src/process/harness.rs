//! One running harness: cases go in on one pipe and lines come back on another.

use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Result;
use rustix::process::Signal;

use super::capture::{self, Capture, NonBlockingReader};
use super::child::Child;
use super::launch::Role;
use super::watchdog::{TICK, Watchdog};
use super::{Cancel, Cost, FaultKind, Launch, MissingLibrary, Mode, Question};

/// This is far longer than any right answer, and still small enough to keep in memory.
const LONGEST_LINE: usize = 12 << 20;
const OUTPUT_KEPT: usize = 32 << 10;

pub struct Harness {
    child: Child,
    cases: PipeWriter,
    unsent: Vec<u8>,
    sent: usize,
    replies: NonBlockingReader,
    received: Vec<u8>,
    /// Where the unread part of `received` starts, and how far it is known to hold no line end.
    line_start: usize,
    searched: usize,
    pub stdout: Capture,
    pub stderr: Capture,
    pub watchdog: Watchdog,
    /// Whether the code runs on the stack that `ulimit -s` limits.
    pub uses_main_stack: bool,
    pub is_ready: bool,
    pub has_had_fault: bool,
    pub cases_answered: usize,
    /// That of the latest reply, if it was an answer.
    pub cost: Option<Cost>,
}

pub enum HarnessEvent {
    Line(Vec<u8>),
    LineTooLong,
    Exited(ExitStatus),
    OverLimit(FaultKind),
}

impl HarnessEvent {
    pub fn is_line(&self, wanted: &[u8]) -> bool {
        matches!(self, Self::Line(line) if line == wanted)
    }
}

impl Harness {
    pub fn spawn(launch: &Launch, mode: Mode) -> Result<Self> {
        let (case_reader, cases) = io::pipe()?;
        rustix::io::ioctl_fionbio(&cases, true)?;
        let (replies, reply_writer) = NonBlockingReader::new()?;
        let (stdout, stdout_writer) = Capture::new(OUTPUT_KEPT)?;
        let (stderr, stderr_writer) = Capture::new(OUTPUT_KEPT)?;
        let prints = match mode {
            Mode::Explain | Mode::Confirm => stdout_writer.into(),
            _ => Stdio::null(),
        };
        let channel = [case_reader.into(), reply_writer.into()];
        let (channel, stderr_writer, own_launch) =
            (Some(channel), stderr_writer.into(), launch.clone());
        let spawn =
            move || Child::spawn(&own_launch, Role::Harness, prints, stderr_writer, channel);
        let child = match mode {
            Mode::Waiting => Child::on_own_thread(spawn)?,
            _ => spawn()?,
        };
        Ok(Self {
            watchdog: Watchdog::new(child.pid(), launch.heap_full_at),
            child,
            cases,
            unsent: Vec::new(),
            sent: 0,
            replies,
            received: Vec::new(),
            line_start: 0,
            searched: 0,
            stdout,
            stderr,
            uses_main_stack: launch.stack_bytes.is_some(),
            is_ready: false,
            has_had_fault: false,
            cases_answered: 0,
            cost: None,
        })
    }

    /// Queues all the cases at once: waiting for each reply would cost more than most cases do.
    pub fn send(&mut self, questions: &[Question]) {
        self.unsent.drain(..std::mem::take(&mut self.sent));
        for question in questions {
            self.unsent.extend(question.args.as_str().as_bytes());
            self.unsent.push(b'\n');
        }
        self.watchdog.resume();
    }

    /// Tells a waiting harness where its task is.
    pub fn send_task(&mut self, path: &Path) {
        self.unsent.extend(path.as_os_str().as_encoded_bytes());
        self.unsent.push(b'\n');
        self.write_cases();
    }

    pub fn next_event(&mut self, limit: Duration, cancel: &Cancel) -> Result<HarnessEvent> {
        self.watchdog.next_case();
        self.cost = None;
        loop {
            while let Some(line) = self.take_line() {
                if let Some(missing) = MissingLibrary::parse(&line) {
                    return Err(missing.into());
                }
                match Cost::parse(&line) {
                    Some(cost) => self.cost = Some(cost),
                    None => return Ok(HarnessEvent::Line(line)),
                }
            }
            if self.received.len() > LONGEST_LINE {
                return Ok(HarnessEvent::LineTooLong);
            }
            cancel.check()?;
            if let Some(kind) = self.watchdog.check(limit) {
                return Ok(HarnessEvent::OverLimit(kind));
            }
            // A child that it left behind may hold the pipe open, so the process itself is asked.
            if !self.exchange() && self.child.has_exited() && !self.exchange() {
                return Ok(HarnessEvent::Exited(self.finish()?));
            }
        }
    }

    /// Asks the harness to say where the code is, and to exit.
    pub fn interrupt(&mut self) {
        self.child.signal(Signal::QUIT);
        self.watchdog.raise_memory_limit();
    }

    pub fn finish(&mut self) -> Result<ExitStatus> {
        let status = self.child.finish()?;
        self.stdout.drain();
        self.stderr.drain();
        Ok(status)
    }

    /// Moves what can be moved through the pipes, and says whether any reply bytes came.
    fn exchange(&mut self) -> bool {
        self.write_cases();
        let writer = (self.sent < self.unsent.len()).then(|| self.cases.as_fd());
        let readers = [&self.replies, &self.stdout.reader, &self.stderr.reader];
        let pause = if self.replies.is_closed() {
            TICK / 50
        } else {
            TICK
        };
        capture::wait(&readers, writer, pause);
        let bytes = self.replies.read();
        self.received.extend(bytes);
        self.stdout.drain();
        self.stderr.drain();
        !bytes.is_empty()
    }

    fn write_cases(&mut self) {
        if self.sent < self.unsent.len() {
            match self.cases.write(&self.unsent[self.sent..]) {
                Ok(count) => self.sent += count,
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                    self.sent = self.unsent.len();
                }
                Err(_) => {}
            }
        }
    }

    fn take_line(&mut self) -> Option<Vec<u8>> {
        let unsearched = &self.received[self.searched..];
        let Some(offset) = unsearched.iter().position(|&byte| byte == b'\n') else {
            self.received.drain(..std::mem::take(&mut self.line_start));
            self.searched = self.received.len();
            return None;
        };
        let end = self.searched + offset;
        let line = self.received[self.line_start..end].to_vec();
        (self.line_start, self.searched) = (end + 1, end + 1);
        Some(line)
    }
}
