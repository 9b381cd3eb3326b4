//! Standard output and error. Commands print through here, since `println!` panics on a closed pipe.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};

use anyhow::{Context, Result};
use ratatui::crossterm::terminal;
use ratatui::text::Text;
use serde::Serialize;

use crate::text::{printable, printable_json};
use crate::view;

/// Prints plain text and ends its last line. Control characters in it are spelled out.
pub fn print(text: impl Display) -> Result<()> {
    let mut text = printable(&text.to_string());
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    ignore_closed_pipe(io::stdout().write_all(text.as_bytes()))
}

/// Prints a view, laid out for `width()`. Colours are dropped off a terminal and under `NO_COLOR`.
pub fn show(text: &Text) -> Result<()> {
    ignore_closed_pipe(anstream::stdout().write_all(view::ansi(text).as_bytes()))
}

/// The terminal's width, up to what is easy to read; 80 in a pipe.
pub fn width() -> usize {
    let size = io::stdout().is_terminal().then(terminal::size);
    match size {
        Some(Ok((columns @ 1.., _))) => usize::from(columns).min(100),
        _ => 80,
    }
}

/// Whether a full-screen program can run here.
pub fn is_interactive() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    let line = printable_json(&serde_json::to_string(value)?) + "\n";
    ignore_closed_pipe(io::stdout().write_all(line.as_bytes()))
}

/// For output too long to hold in memory. `write` is stopped once the reader has gone. It must
/// itself pass its text through `printable` or `printable_json`.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out) {
        Ok(()) => ignore_closed_pipe(out.flush()),
        Err(error) => {
            // What is still in the buffer is dropped, so an early error prints nothing.
            drop(out.into_parts());
            ignore_closed_pipe(Err(error.downcast()?))
        }
    }
}

/// Prints one message on standard error. It may quote input, so control characters are spelled out.
pub fn warn(message: impl Display) {
    let message = printable(message.to_string().trim_end());
    writeln!(io::stderr(), "etude: {message}").ok();
}

/// Prints what is wrong with the command line. clap would quote the arguments as they are, between
/// escape codes of its own, so the message is printed without its colours.
pub fn print_usage_error(error: &clap::Error) {
    write!(io::stderr(), "{}", printable(&error.render().to_string())).ok();
}

/// A reader such as `head` may close the pipe early. That must not change the exit status.
fn ignore_closed_pipe(result: io::Result<()>) -> Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        other => other.context("cannot write to standard output; check that its disk has room"),
    }
}
