//! Code that no attempt holds, kept before its scratch file is replaced.

use anyhow::Result;
use chrono::DateTime;

use super::Store;
use super::checksum::DRAFTS;
use super::errors::damage_error;
use crate::record::{Draft, Moment};

impl Store {
    /// Keeps code that is about to be overwritten, unless the database has it already.
    pub fn keep_draft(&self, drill: &str, language: &str, code: &str, now: Moment) -> Result<()> {
        self.write(|| {
            let is_known: bool = self.db.query_row(
                "SELECT EXISTS (SELECT 1 FROM drafts WHERE drill = ?1 AND code = ?2)
                     OR EXISTS (SELECT 1 FROM attempts JOIN records USING (id)
                                WHERE drill = ?1 AND json ->> 'code' = ?2)",
                [drill, code],
                |row| row.get(0),
            )?;
            if !is_known {
                let row = [drill, language, &now.to_rfc3339(), code];
                self.insert(&DRAFTS, &row.map(Into::into))?;
            }
            Ok(())
        })
    }

    /// Every draft, oldest first.
    pub fn drafts(&self) -> Result<Vec<Draft>> {
        let mut drafts = Vec::new();
        self.scan(&DRAFTS, |row| {
            let saved_at: String = row.get(2)?;
            drafts.push(Draft {
                name: format!("d{}", drafts.len() + 1),
                drill: row.get(0)?,
                language: row.get(1)?,
                saved_at: DateTime::parse_from_rfc3339(&saved_at).map_err(damage_error)?,
                code: row.get(3)?,
            });
            Ok(())
        })?;
        Ok(drafts)
    }
}
