//! Export and import.

use std::io::{BufReader, Read};

use anyhow::{Context, Result, anyhow, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rusqlite::Row;
use rusqlite::types::ValueRef;
use serde::Serialize;

use super::Store;
use super::errors::{damaged, explain};
use super::lines::{Line, Lines};
use super::log::Added;
use crate::record::Attempt;

const BATCH_BYTES: usize = 1 << 18;

#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Imported {
    pub added: usize,
    /// The records that were there already.
    pub skipped: usize,
}

impl Store {
    /// Hands over each record as one line of JSON, oldest first.
    pub fn export(&self, take: impl FnMut(&str) -> Result<()>) -> Result<()> {
        let order = self.column("SELECT seq FROM records ORDER BY at, id")?;
        self.each_line(&order, take)
    }

    /// Hands over each attempt in full, oldest first, undone ones too.
    pub fn each_attempt(&self, mut take: impl FnMut(Attempt) -> Result<()>) -> Result<()> {
        let order =
            self.column("SELECT seq FROM records WHERE type = 'attempt' ORDER BY at, id")?;
        self.each_line(&order, |line| {
            take(serde_json::from_str(line).map_err(|error| explain(damaged(error), &self.path))?)
        })
    }

    /// Adds all the records of a file or none. `name` is what messages call the file.
    pub fn import(&self, input: impl Read, name: &str) -> Result<Imported> {
        let unreadable = || format!("cannot read {name}; name a file that `etude export` wrote");
        // This turns UTF-16 into UTF-8, and passes anything else on to be decoded line by line.
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(input);
        let mut lines = Lines::new(BufReader::with_capacity(1 << 16, decoded));
        let mut imported = Imported::default();
        self.write(|| {
            while let Some(line) = lines.next_line().with_context(unreadable)? {
                let fault = match line {
                    Line::Blank => continue,
                    Line::Record(entry) => match self.add(&entry)? {
                        Added::New(_) => {
                            imported.added += 1;
                            continue;
                        }
                        Added::Known(_) => {
                            imported.skipped += 1;
                            continue;
                        }
                        Added::Clash(_) => anyhow!("another record has the id {:?}", entry.id),
                    },
                    Line::Cut => anyhow!("it ends in the middle of a record"),
                    Line::TooLong => anyhow!("it is over 4 MiB long"),
                    Line::Bad(fault) => fault,
                };
                bail!(
                    "{name}, line {}: {fault}. Nothing was imported; mend or delete the line and \
                     try again",
                    lines.number
                );
            }
            Ok(imported)
        })
    }

    /// Reads in batches and holds no lock in between, so that a pager cannot hold up practice.
    pub(super) fn each_line(
        &self,
        seqs: &[i64],
        mut take: impl FnMut(&str) -> Result<()>,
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
                    let line = line.ok_or_else(|| damaged("a record has vanished"))?;
                    bytes += line.len();
                    batch.push(line);
                }
                Ok(batch)
            })?;
            batch.iter().try_for_each(|line| take(line))?;
        }
        Ok(())
    }
}
