//! Reads records one line at a time, in bounded memory.

use std::io::{self, BufRead};

use anyhow::anyhow;
use serde_json::Value;

use super::canonical::{CanonicalRecord, MAX_LINE};
use crate::text;

pub struct Lines<R> {
    input: R,
    /// The number of the line last read.
    pub number: u64,
    /// The bytes read so far.
    pub offset: u64,
    /// Whether the line last read had its line ending.
    pub ended: bool,
    after_return: bool,
    line: Vec<u8>,
}

pub enum Line {
    Blank,
    Record(Box<CanonicalRecord>),
    /// The start of a record, without its end.
    Cut,
    /// Reading stopped at the limit, in the middle of the line.
    TooLong,
    Bad(anyhow::Error),
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            number: 0,
            offset: 0,
            ended: true,
            after_return: false,
            line: Vec::new(),
        }
    }

    pub fn next_line(&mut self) -> io::Result<Option<Line>> {
        self.line.clear();
        self.number += u64::from(self.ended);
        self.ended = false;
        while !self.ended {
            let bytes = self.input.fill_buf()?;
            let Some(&first) = bytes.first() else {
                return Ok((!self.line.is_empty()).then(|| parse(&self.line)));
            };
            let used = if std::mem::take(&mut self.after_return) && first == b'\n' {
                1
            } else {
                let end = bytes
                    .iter()
                    .position(|&byte| byte == b'\n' || byte == b'\r');
                self.line
                    .extend_from_slice(&bytes[..end.unwrap_or(bytes.len())]);
                self.ended = end.is_some();
                self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
                end.map_or(bytes.len(), |end| end + 1)
            };
            self.input.consume(used);
            self.offset += used as u64;
            if self.line.len() > MAX_LINE {
                return Ok(Some(Line::TooLong));
            }
        }
        Ok(Some(parse(&self.line)))
    }
}

fn parse(bytes: &[u8]) -> Line {
    let text = match text::decode(bytes) {
        Ok(text) => text,
        Err(error) => return Line::Bad(error),
    };
    let text = text.trim();
    if text.is_empty() {
        return Line::Blank;
    }
    if text.starts_with('[') {
        return Line::Bad(anyhow!(
            "it starts an array, and a record is a JSON object on a line of its own \
             (`jq -c '.[]'` converts)"
        ));
    }
    if text.starts_with("id,drill,") {
        return Line::Bad(anyhow!(
            "it starts a CSV export, and only the records of a plain `etude export` can be read"
        ));
    }
    match serde_json::from_str::<Value>(text) {
        Ok(value) => {
            CanonicalRecord::from_value(value).map_or_else(Line::Bad, |it| Line::Record(it.into()))
        }
        Err(error) if error.is_eof() => Line::Cut,
        Err(error) => {
            let cause = error.to_string().replace(" at line 1 column", " at column");
            Line::Bad(match cause.starts_with("recursion limit") {
                true => anyhow!("it nests too deeply"),
                false => anyhow!("it is not JSON ({cause})"),
            })
        }
    }
}
