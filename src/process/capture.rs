//! Reads a child's pipes without ever blocking on them.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};

/// How much of each end of a stream is kept. A crash report comes last.
const KEPT: usize = 32 << 10;
const CHUNK: usize = 64 << 10;

/// The reading end of a pipe.
pub struct Inflow {
    reader: Option<PipeReader>,
    chunk: Vec<u8>,
}

/// The start and the end of all that a stream carried.
pub struct Capture {
    pub inflow: Inflow,
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl Inflow {
    pub fn new() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        let (reader, chunk) = (Some(reader), vec![0; CHUNK]);
        Ok((Self { reader, chunk }, writer))
    }

    /// What has arrived, which may be nothing.
    pub fn read(&mut self) -> &[u8] {
        let read = self
            .reader
            .as_mut()
            .map(|reader| reader.read(&mut self.chunk));
        match read {
            Some(Ok(0)) => self.reader = None,
            Some(Ok(count)) => return &self.chunk[..count],
            Some(Err(_)) | None => {}
        }
        &[]
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_none()
    }
}

impl Capture {
    pub fn new() -> io::Result<(Self, PipeWriter)> {
        let (inflow, writer) = Inflow::new()?;
        let capture = Self {
            inflow,
            head: Vec::new(),
            tail: Vec::new(),
            total: 0,
        };
        Ok((capture, writer))
    }

    /// Empties the pipe, but gives up on a writer that keeps refilling it.
    pub fn drain(&mut self) {
        for _ in 0..4 {
            let bytes = self.inflow.read();
            if bytes.is_empty() {
                return;
            }
            self.total += bytes.len();
            let (early, late) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
            self.head.extend(early);
            self.tail.extend(late);
            self.tail.drain(..self.tail.len().saturating_sub(KEPT));
        }
    }

    pub fn total(&self) -> usize {
        self.total
    }

    pub fn text(&self) -> String {
        let whole = self.total == self.head.len() + self.tail.len();
        let gap = if whole { "" } else { "\n…\n" };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}

/// Sleeps until an inflow has news, `outflow` has room, or `timeout` has passed.
pub fn wait(inflows: &[&Inflow], outflow: Option<BorrowedFd<'_>>, timeout: Duration) {
    let readers = inflows.iter().flat_map(|inflow| &inflow.reader);
    let mut watched: Vec<PollFd<'_>> = readers
        .map(|reader| PollFd::from_borrowed_fd(reader.as_fd(), PollFlags::IN))
        .chain(outflow.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::OUT)))
        .collect();
    // An interrupted wait is only a shorter one.
    let _ = rustix::event::poll(&mut watched, Timespec::try_from(timeout).ok().as_ref());
}
