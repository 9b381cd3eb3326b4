//! Code that no attempt holds, kept before its scratch file is replaced.

use anyhow::Result;
use chrono::DateTime;
use rusqlite::params;

use super::Store;
use super::errors::damaged;
use crate::record::{Draft, Moment};

impl Store {
    /// Keeps code that is about to be overwritten, unless the database has it already.
    pub fn keep_draft(&self, drill: &str, language: &str, code: &str, now: Moment) -> Result<()> {
        self.write(|| {
            self.db.execute(
                "INSERT INTO drafts SELECT ?1, ?2, ?3, ?4
                 WHERE NOT EXISTS (SELECT 1 FROM drafts WHERE drill = ?1 AND code = ?4)
                   AND NOT EXISTS (SELECT 1 FROM attempts JOIN records USING (id)
                                   WHERE drill = ?1 AND json ->> 'code' = ?4)",
                params![drill, language, now.to_rfc3339(), code],
            )?;
            Ok(())
        })
    }

    /// Oldest first.
    pub fn drafts(&self) -> Result<Vec<Draft>> {
        self.read(|| {
            let mut query = self.db.prepare(
                "SELECT 'd' || rowid, drill, language, saved_at, code FROM drafts ORDER BY rowid",
            )?;
            let rows = query.query_and_then([], |row| {
                let saved_at: String = row.get(3)?;
                Ok(Draft {
                    name: row.get(0)?,
                    drill: row.get(1)?,
                    language: row.get(2)?,
                    saved_at: DateTime::parse_from_rfc3339(&saved_at).map_err(damaged)?,
                    code: row.get(4)?,
                })
            })?;
            rows.collect()
        })
    }
}
