//! Reads records one line at a time, in bounded memory.

use std::io::{self, BufRead};

use anyhow::anyhow;
use serde_json::Value;

use super::canonical::{CanonicalRecord, MAX_LINE_BYTES};
use crate::text;

pub struct RecordReader<R> {
    input: R,
    /// The number of the line last read.
    pub number: u64,
    /// The bytes read so far.
    pub offset: u64,
    /// Whether the line last read had a line ending.
    pub ended: bool,
    after_return: bool,
    line: Vec<u8>,
}

pub enum ParsedLine {
    Blank,
    Record(Box<CanonicalRecord>),
    /// The start of a record, without its end.
    Truncated,
    /// Reading stopped at the limit, in the middle of the line.
    TooLong,
    Bad(anyhow::Error),
}

impl<R: BufRead> RecordReader<R> {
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

    pub fn next_line(&mut self) -> io::Result<Option<ParsedLine>> {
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
            if self.line.len() > MAX_LINE_BYTES {
                return Ok(Some(ParsedLine::TooLong));
            }
        }
        Ok(Some(parse(&self.line)))
    }
}

fn parse(bytes: &[u8]) -> ParsedLine {
    let text = match text::decode(bytes) {
        Ok(text) => text,
        Err(error) => return ParsedLine::Bad(error),
    };
    let text = text.trim();
    if text.is_empty() {
        return ParsedLine::Blank;
    }
    if text.starts_with('[') {
        return ParsedLine::Bad(anyhow!(
            "it starts an array, and a record is a JSON object on a line of its own \
             (`jq -c '.[]'` converts)"
        ));
    }
    if text.starts_with("id,drill,") {
        return ParsedLine::Bad(anyhow!(
            "it starts a CSV export, and only the records of a plain `etude export` can be read"
        ));
    }
    match serde_json::from_str::<Value>(text) {
        Ok(value) => CanonicalRecord::from_value(value)
            .map_or_else(ParsedLine::Bad, |it| ParsedLine::Record(it.into())),
        Err(error) if error.is_eof() => ParsedLine::Truncated,
        Err(error) => {
            let cause = error.to_string().replace(" at line 1 column", " at column");
            ParsedLine::Bad(match cause.starts_with("recursion limit") {
                true => anyhow!("it nests too deeply"),
                false => anyhow!("it is not JSON ({cause})"),
            })
        }
    }
}
