//! One running harness: cases go in on one pipe and lines come back on another.

use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use anyhow::Result;
use rustix::process::Signal;

use super::capture::{self, Capture, Inflow};
use super::child::Child;
use super::watchdog::{TICK, Watchdog};
use super::{Cancel, FaultKind, Launch, Mode, Question};

/// Far beyond any right answer, and small enough to hold.
const LONGEST_LINE: usize = 12 << 20;

pub struct Harness {
    child: Child,
    cases: PipeWriter,
    unsent: Vec<u8>,
    sent: usize,
    replies: Inflow,
    received: Vec<u8>,
    /// Where the unread part of `received` starts, and how far it is known to hold no line end.
    line_start: usize,
    searched: usize,
    pub stdout: Capture,
    pub stderr: Capture,
    pub watchdog: Watchdog,
    pub cases_answered: usize,
}

pub enum Event {
    Line(Vec<u8>),
    Oversized,
    Exited(ExitStatus),
    Broke(FaultKind),
}

impl Harness {
    pub fn spawn(launch: &Launch, mode: Mode) -> Result<Self> {
        let (case_reader, cases) = io::pipe()?;
        rustix::io::ioctl_fionbio(&cases, true)?;
        let (replies, reply_writer) = Inflow::new()?;
        let (stdout, stdout_writer) = Capture::new()?;
        let (stderr, stderr_writer) = Capture::new()?;
        let prints = match mode {
            Mode::Quiet => Stdio::null(),
            Mode::Explain => stdout_writer.into(),
        };
        let channel = [case_reader.into(), reply_writer.into()];
        let child = Child::spawn(launch, prints, stderr_writer.into(), Some(channel))?;
        Ok(Self {
            watchdog: Watchdog::new(child.pid(), launch.full_at),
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
            cases_answered: 0,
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

    pub fn next_event(&mut self, limit: Duration, cancel: &Cancel) -> Result<Event> {
        self.watchdog.next_case();
        loop {
            if let Some(line) = self.take_line() {
                return Ok(Event::Line(line));
            }
            if self.received.len() > LONGEST_LINE {
                return Ok(Event::Oversized);
            }
            cancel.check()?;
            if let Some(kind) = self.watchdog.check(limit) {
                return Ok(Event::Broke(kind));
            }
            // A child that it left behind may hold the pipe open, so the process itself is asked.
            if !self.exchange() && self.child.has_exited() && !self.exchange() {
                return Ok(Event::Exited(self.finish()?));
            }
        }
    }

    /// Asks the harness to say where the code is, and to exit.
    pub fn interrupt(&mut self) {
        self.child.signal(Signal::QUIT);
        self.watchdog.forgive_memory();
    }

    pub fn finish(&mut self) -> Result<ExitStatus> {
        let status = self.child.finish()?;
        self.stdout.drain();
        self.stderr.drain();
        Ok(status)
    }

    /// Moves what can be moved through the pipes, and says whether any reply bytes came.
    fn exchange(&mut self) -> bool {
        if self.sent < self.unsent.len() {
            match self.cases.write(&self.unsent[self.sent..]) {
                Ok(count) => self.sent += count,
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                    self.sent = self.unsent.len();
                }
                Err(_) => {}
            }
        }
        let outflow = (self.sent < self.unsent.len()).then(|| self.cases.as_fd());
        let inflows = [&self.replies, &self.stdout.inflow, &self.stderr.inflow];
        let pause = if self.replies.is_closed() {
            TICK / 50
        } else {
            TICK
        };
        capture::wait(&inflows, outflow, pause);
        let bytes = self.replies.read();
        self.received.extend(bytes);
        self.stdout.drain();
        self.stderr.drain();
        !bytes.is_empty()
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
