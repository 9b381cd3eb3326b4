//! A compiler that stays running, and gives one line for each line that it is sent.

use std::io::{self, PipeWriter, Write};
use std::os::fd::AsFd;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::Result;

use super::capture::{self, Capture, NonBlockingReader};
use super::child::Child;
use super::launch::Role;
use super::tool::CompilerWatchdog;
use super::watchdog::TICK;
use super::{Cancel, Launch, usage};

/// This is well before the kernel's limit on CPU time could end it in the middle of a request.
const REPLACE_AFTER: Duration = Duration::from_secs(120);

/// It reads descriptor 3 and writes descriptor 4. It may move between threads, and is killed when
/// dropped.
pub struct CompilerServer {
    child: Child,
    requests: PipeWriter,
    replies: NonBlockingReader,
    output: Capture,
}

/// After anything but a line, the server is of no more use.
pub enum ServerReply {
    Line(Vec<u8>),
    /// With a sentence about the limit that it exceeded.
    Stopped(String),
    /// With what it printed.
    Died(ExitStatus, String),
}

impl CompilerServer {
    pub fn start(launch: Launch) -> Result<Self> {
        let (request_reader, requests) = io::pipe()?;
        rustix::io::ioctl_fionbio(&requests, true)?;
        let (replies, reply_writer) = NonBlockingReader::new()?;
        let (output, stdout) = Capture::new(32 << 10)?;
        let stderr = stdout.try_clone()?;
        let channel = Some([request_reader.into(), reply_writer.into()]);
        let child = Child::on_own_thread(move || {
            Child::spawn(
                &launch,
                Role::Compiler,
                stdout.into(),
                stderr.into(),
                channel,
            )
        })?;
        Ok(Self {
            child,
            requests,
            replies,
            output,
        })
    }

    pub fn ask(
        &mut self,
        request: &str,
        time_limit: Duration,
        cancel: &Cancel,
    ) -> Result<ServerReply> {
        let line = format!("{request}\n");
        let (mut unsent, mut reply) = (line.as_bytes(), Vec::new());
        let mut watchdog = CompilerWatchdog::new(time_limit, self.cpu());
        while reply.last() != Some(&b'\n') {
            cancel.check()?;
            if let Some(limit) = watchdog.check(&self.child) {
                return Ok(ServerReply::Stopped(limit));
            }
            if self.child.has_exited() {
                let status = self.child.finish()?;
                self.output.drain();
                return Ok(ServerReply::Died(status, self.output.text()));
            }
            match self.requests.write(unsent) {
                Ok(count) => unsent = &unsent[count..],
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => unsent = &[],
                Err(_) => {}
            }
            let writer = (!unsent.is_empty()).then(|| self.requests.as_fd());
            capture::wait(&[&self.replies, &self.output.reader], writer, TICK);
            reply.extend(self.replies.read());
            self.output.drain();
        }
        Ok(ServerReply::Line(reply))
    }

    /// Whether it has worked for so long that a new one should take over.
    pub fn needs_replacing(&self) -> bool {
        self.cpu() > REPLACE_AFTER
    }

    fn cpu(&self) -> Duration {
        usage::cpu(self.child.pid()).unwrap_or_default()
    }
}
