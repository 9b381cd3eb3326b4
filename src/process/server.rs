//! A compiler that stays running, and gives one line for each line that it is sent.

use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::capture::{self, Capture, Inflow};
use super::child::Child;
use super::tool::Limits;
use super::watchdog::TICK;
use super::{Cancel, Launch, usage};

/// Well before the kernel's limit on a child's CPU time could end it in the middle of a request.
const WORN_AFTER: Duration = Duration::from_secs(120);

/// It reads descriptor 3 and writes descriptor 4. It may move between threads, and is killed when
/// dropped.
pub struct Server {
    child: Child,
    requests: PipeWriter,
    replies: Inflow,
    output: Capture,
    /// The thread that started the child, and that the child would die with, waits on this.
    _parent: Sender<()>,
}

/// After anything but a reply, the server is of no more use.
pub enum Served {
    Reply(Vec<u8>),
    /// With a sentence about the limit that it broke.
    Stopped(String),
    /// With what it printed.
    Died(String),
}

impl Server {
    pub fn start(launch: Launch) -> Result<Self> {
        let (request_reader, requests) = io::pipe()?;
        rustix::io::ioctl_fionbio(&requests, true)?;
        let (replies, reply_writer) = Inflow::new()?;
        let (output, stdout) = Capture::new()?;
        let stderr = stdout.try_clone()?;
        let (started, child) = mpsc::channel();
        let (parent, dropped) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let channel = Some([request_reader.into(), reply_writer.into()]);
            let _ = started.send(Child::spawn(&launch, stdout.into(), stderr.into(), channel));
            let _ = dropped.recv();
        })?;
        Ok(Self {
            child: child.recv()??,
            requests,
            replies,
            output,
            _parent: parent,
        })
    }

    pub fn ask(&mut self, request: &str, time_limit: Duration, cancel: &Cancel) -> Result<Served> {
        let line = format!("{request}\n");
        let (mut unsent, mut reply) = (line.as_bytes(), Vec::new());
        let mut limits = Limits::new(time_limit, self.cpu());
        while reply.last() != Some(&b'\n') {
            cancel.check()?;
            if let Some(limit) = limits.broken(&self.child) {
                return Ok(Served::Stopped(limit));
            }
            if self.child.has_exited() {
                let status = self.child.finish()?;
                self.output.drain();
                return Ok(Served::Died(format!(
                    "{}\n{status}",
                    self.output.text().trim()
                )));
            }
            match self.requests.write(unsent) {
                Ok(count) => unsent = &unsent[count..],
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => unsent = &[],
                Err(_) => {}
            }
            let outflow = (!unsent.is_empty()).then(|| self.requests.as_fd());
            capture::wait(&[&self.replies, &self.output.inflow], outflow, TICK);
            reply.extend(self.replies.read());
            self.output.drain();
        }
        Ok(Served::Reply(reply))
    }

    /// Whether it has worked for so long that a new one should take over.
    pub fn is_worn(&self) -> bool {
        self.cpu() > WORN_AFTER
    }

    fn cpu(&self) -> Duration {
        usage::cpu(self.child.pid()).unwrap_or_default()
    }
}
