//! Export and import.

use std::io::{BufReader, Read};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde::Serialize;

use super::Store;
use super::errors::{damage_error, explain_error};
use super::lines::{ParsedLine, RecordReader};
use super::log::AddOutcome;
use crate::record::Attempt;

const BATCH_BYTES: usize = 1 << 18;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct ImportSummary {
    pub added: usize,
    /// The records that were there already.
    pub skipped: usize,
}

impl Store {
    /// Calls `visit` with each record as one line of JSON, oldest first.
    pub fn export(&self, visit: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let order = self.query_column("SELECT seq FROM records ORDER BY at, id")?;
        self.each_line(&order, visit)
    }

    /// Calls `visit` with each attempt in full, oldest first, including undone ones.
    pub fn each_attempt(&self, mut visit: impl FnMut(Attempt) -> Result<()>) -> Result<()> {
        let order =
            self.query_column("SELECT seq FROM records WHERE type = 'attempt' ORDER BY at, id")?;
        self.each_line(&order, |line| {
            visit(
                serde_json::from_str(line)
                    .map_err(|error| explain_error(damage_error(error), &self.path))?,
            )
        })
    }

    /// Adds all the records of a file or none. `name` is what messages call the file.
    pub fn import(&self, input: impl Read, name: &str) -> Result<ImportSummary> {
        let unreadable = || format!("cannot read {name}; name a file that `etude export` wrote");
        // This turns UTF-16 into UTF-8, and passes anything else on to be decoded line by line.
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(input);
        let mut lines = RecordReader::new(BufReader::with_capacity(1 << 16, decoded));
        let mut imported = ImportSummary::default();
        self.write(|| {
            while let Some(line) = lines.next_line().with_context(unreadable)? {
                let fault = match line {
                    ParsedLine::Blank => continue,
                    ParsedLine::Record(record) => match self.add(&record)? {
                        AddOutcome::New(_) => {
                            imported.added += 1;
                            continue;
                        }
                        AddOutcome::Known(_) => {
                            imported.skipped += 1;
                            continue;
                        }
                        AddOutcome::IdConflict(_) => {
                            anyhow!("another record has the id {:?}", record.id)
                        }
                    },
                    ParsedLine::Truncated => anyhow!("it ends in the middle of a record"),
                    ParsedLine::TooLong => anyhow!("it is over 4 MiB long"),
                    ParsedLine::Bad(fault) => fault,
                };
                bail!(
                    "{name}, line {}: {fault}. Nothing was imported; fix or delete the line and \
                     try again",
                    lines.number
                );
            }
            Ok(imported)
        })
    }

    /// Reads in batches and holds no lock between them, so that an export into a pager cannot block
    /// other commands.
    pub(super) fn each_line(
        &self,
        seqs: &[i64],
        mut visit: impl FnMut(&str) -> Result<()>,
    ) -> Result<()> {
        let mut seqs = seqs.iter();
        while seqs.len() > 0 {
            let batch = self.read(|| {
                let (mut batch, mut bytes) = (Vec::new(), 0);
                while bytes < BATCH_BYTES
                    && let Some(seq) = seqs.next()
                {
                    let read = |row: &Row| Ok(row.get::<_, String>(3)?);
                    let line = self.record_where("seq", ValueRef::Integer(*seq), read)?;
                    let line = line.ok_or_else(|| damage_error("a record has vanished"))?;
                    bytes += line.len();
                    batch.push(line);
                }
                Ok(batch)
            })?;
            batch.iter().try_for_each(|line| visit(line))?;
        }
        Ok(())
    }
}
