//! Reads and writes rows with their checksums, so that damage is an error and never a wrong result.
//!
//! Each row has a checksum, which shows a changed value. Each table has their sum, which shows a row
//! that has vanished or doubled. The sum is only ever adjusted, so a write cannot hide damage.

use anyhow::{Result, ensure};
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Row, params, params_from_iter};

use super::Store;
use super::errors::damage_error;

/// A table, or a part of one that is read on its own.
pub struct Table {
    /// The name of its row in the table `totals`.
    pub name: &'static str,
    /// The part of its query that follows `FROM`, including the order in which it is read.
    source: &'static str,
    /// The columns that the checksum covers.
    columns: &'static str,
}

pub const RECORDS: Table = Table {
    name: "records",
    source: "records",
    columns: "id, type, at, json",
};
/// Its name is that of its index in the first schema, which is older than the notes on drills.
pub const NON_ATTEMPTS: Table = Table {
    name: "notes",
    source: "records WHERE type <> 'attempt' ORDER BY at, id",
    columns: RECORDS.columns,
};
pub const ATTEMPTS: Table = Table {
    name: "attempts",
    source: "attempts ORDER BY at, id",
    columns: "id, drill, language, finished_at, passed, seconds, failed_checks, hints, rating, \
              mistakes, flags, additions, at",
};
pub const OPEN_ATTEMPTS: Table = Table {
    name: "open_attempts",
    source: "open_attempts",
    columns: "drill, current, json",
};
pub const DRAFTS: Table = Table {
    name: "drafts",
    source: "drafts ORDER BY rowid",
    columns: "drill, language, saved_at, code",
};
pub const LOCAL: Table = Table {
    name: "local",
    source: "local",
    columns: "key, json",
};

/// The checksum of a row. It is part of the database's format, and can never change.
pub fn checksum<'a>(values: impl IntoIterator<Item = ValueRef<'a>>) -> i64 {
    // One pass over a short row is several times quicker than one for each value.
    let mut bytes = Vec::with_capacity(256);
    for value in values {
        let (tag, number, rest) = match value {
            ValueRef::Null => (0, 0, &[][..]),
            ValueRef::Integer(number) => (1, number, &[][..]),
            ValueRef::Real(number) => (2, number.to_bits() as i64, &[][..]),
            ValueRef::Text(text) => (3, text.len() as i64, text),
            ValueRef::Blob(blob) => (4, blob.len() as i64, blob),
        };
        bytes.push(tag);
        bytes.extend(number.to_le_bytes());
        bytes.extend(rest);
    }
    crc32fast::hash(&bytes).into()
}

impl Store {
    /// Reads the whole database, and fails if any of it is damaged.
    pub fn verify(&self) -> Result<()> {
        self.read(|| {
            self.check_structure()?;
            [
                RECORDS,
                NON_ATTEMPTS,
                ATTEMPTS,
                OPEN_ATTEMPTS,
                DRAFTS,
                LOCAL,
            ]
            .iter()
            .try_for_each(|table| self.scan(table, |_| Ok(())))
        })
    }

    /// SQLite's own check of its pages and indexes.
    pub(super) fn check_structure(&self) -> Result<()> {
        let found: Vec<String> = self.query_column("PRAGMA integrity_check(1)")?;
        ensure!(
            found == ["ok"],
            damage_error("a page or an index is broken")
        );
        Ok(())
    }

    /// Calls `visit` with each row, whose columns are in the table's order. Each row has been
    /// verified, but the rows are known to be complete only once this returns `Ok`.
    pub(super) fn scan(
        &self,
        table: &Table,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let Table { name, source, .. } = table;
        self.read(|| {
            let query = format!("SELECT {}, checksum FROM {source}", table.columns);
            let mut query = self.db.prepare_cached(&query)?;
            let (mut rows, mut found) = (query.query([])?, (0, 0));
            while let Some(row) = rows.next()? {
                found = (found.0 + 1, found.1 + verify_row(row)?);
                visit(row)?;
            }
            let query = "SELECT rows, sum FROM totals WHERE name = ?";
            let mut query = self.db.prepare_cached(query)?;
            let written: (i64, i64) = query.query_row([name], |row| row.try_into())?;
            ensure!(
                found == written,
                damage_error(format!("its table of {name} is incomplete"))
            );
            Ok(())
        })
    }

    /// Reads the row of `records` with this value in a unique column.
    pub(super) fn record_where<T>(
        &self,
        column: &str,
        value: ValueRef,
        read: impl FnOnce(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        let columns = RECORDS.columns;
        let query = format!("SELECT {columns}, checksum FROM records WHERE {column} = ?");
        let mut query = self.db.prepare_cached(&query)?;
        let mut rows = query.query([ToSqlOutput::Borrowed(value)])?;
        let read = |row| verify_row(row).and_then(|_| read(row));
        rows.next()?.map(read).transpose()
    }

    /// Inserts a row, and returns its checksum.
    pub(super) fn insert(&self, table: &Table, values: &[ValueRef]) -> Result<i64> {
        let (Table { name, columns, .. }, marks) = (table, "?, ".repeat(values.len()));
        let sum = checksum(values.iter().copied());
        let row = values.iter().copied().chain([ValueRef::Integer(sum)]);
        self.db
            .prepare_cached(&format!(
                "INSERT INTO {name} ({columns}, checksum) VALUES ({marks}?)"
            ))?
            .execute(params_from_iter(row.map(ToSqlOutput::Borrowed)))?;
        self.add_to_total(table, 1, sum)?;
        Ok(sum)
    }

    /// Deletes the row with this key in its first column, if there is one.
    pub(super) fn delete(&self, table: &Table, key: &str) -> Result<()> {
        let Table { name, columns, .. } = table;
        let first = columns.split(',').next().unwrap_or(columns);
        let delete = format!("DELETE FROM {name} WHERE {first} = ? RETURNING {columns}, checksum");
        let mut delete = self.db.prepare_cached(&delete)?;
        let sums: Result<Vec<i64>> = delete.query_and_then([key], verify_row)?.collect();
        sums?
            .into_iter()
            .try_for_each(|sum| self.add_to_total(table, -1, -sum))
    }

    /// Gives a checksum to each row of a table that has none yet.
    pub(super) fn add_checksums(&self, table: &Table) -> Result<()> {
        let Table { name, columns, .. } = table;
        let mut query = self
            .db
            .prepare(&format!("SELECT {columns}, rowid FROM {name}"))?;
        let rows = query.query_map([], checksum_and_last)?;
        let update = format!("UPDATE {name} SET checksum = ? WHERE rowid = ?");
        for (sum, rowid) in rows.collect::<Result<Vec<_>, _>>()? {
            self.db.prepare_cached(&update)?.execute([sum, rowid])?;
            self.add_to_total(table, 1, sum)?;
        }
        Ok(())
    }

    pub(super) fn add_to_total(&self, table: &Table, rows: i64, sum: i64) -> Result<()> {
        self.db
            .prepare_cached("UPDATE totals SET rows = rows + ?, sum = sum + ? WHERE name = ?")?
            .execute(params![rows, sum, table.name])?;
        Ok(())
    }
}

/// Verifies a row whose last column is its checksum, and returns the checksum.
fn verify_row(row: &Row) -> Result<i64> {
    let (sum, stored) = checksum_and_last(row)?;
    ensure!(
        sum == stored,
        damage_error("a row does not match its checksum")
    );
    Ok(sum)
}

/// The checksum of all the columns but the last, and the value of the last.
fn checksum_and_last(row: &Row) -> rusqlite::Result<(i64, i64)> {
    let last = row.as_ref().column_count() - 1;
    let values = (0..last).map(|column| row.get_ref_unwrap(column));
    Ok((checksum(values), row.get(last)?))
}
