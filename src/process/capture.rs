//! Reads a child's pipes without ever blocking on them.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};

const CHUNK: usize = 64 << 10;

/// The reading end of a pipe.
pub struct NonBlockingReader {
    /// `None` once the other end is closed.
    pipe: Option<PipeReader>,
    chunk: Vec<u8>,
}

/// The start and the end of all that a stream carried.
pub struct Capture {
    pub reader: NonBlockingReader,
    kept: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    total: usize,
}

impl NonBlockingReader {
    pub fn new() -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        let (pipe, chunk) = (Some(reader), vec![0; CHUNK]);
        Ok((Self { pipe, chunk }, writer))
    }

    /// What has arrived, which may be nothing.
    pub fn read(&mut self) -> &[u8] {
        let read = self.pipe.as_mut().map(|pipe| pipe.read(&mut self.chunk));
        match read {
            Some(Ok(0)) => self.pipe = None,
            Some(Ok(count)) => return &self.chunk[..count],
            Some(Err(_)) | None => {}
        }
        &[]
    }

    pub fn is_closed(&self) -> bool {
        self.pipe.is_none()
    }
}

impl Capture {
    /// Keeps this many bytes of each end. The last ones matter, since a crash report comes last.
    pub fn new(kept: usize) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = NonBlockingReader::new()?;
        let capture = Self {
            reader,
            kept,
            head: Vec::new(),
            tail: Vec::new(),
            total: 0,
        };
        Ok((capture, writer))
    }

    /// Empties the pipe, but gives up on a writer that keeps refilling it.
    pub fn drain(&mut self) {
        for _ in 0..4 {
            let bytes = self.reader.read();
            if bytes.is_empty() {
                return;
            }
            self.total += bytes.len();
            let (early, late) = bytes.split_at(bytes.len().min(self.kept - self.head.len()));
            self.head.extend(early);
            self.tail.extend(late);
            self.tail.drain(..self.tail.len().saturating_sub(self.kept));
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

/// Sleeps until a reader has data, `writer` has room, or `timeout` has passed.
pub fn wait(readers: &[&NonBlockingReader], writer: Option<BorrowedFd<'_>>, timeout: Duration) {
    let pipes = readers.iter().flat_map(|reader| &reader.pipe);
    let mut watched: Vec<PollFd<'_>> = pipes
        .map(|pipe| PollFd::from_borrowed_fd(pipe.as_fd(), PollFlags::IN))
        .chain(writer.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::OUT)))
        .collect();
    // An interrupted wait is only a shorter one.
    let _ = rustix::event::poll(&mut watched, Timespec::try_from(timeout).ok().as_ref());
}
