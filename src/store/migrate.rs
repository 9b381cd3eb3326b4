//! Creates the database and brings older ones up to date.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::canonical::CanonicalRecord;
use super::checksum::{DRAFTS, LOCAL, OPEN_ATTEMPTS, RECORDS, checksum};
use super::errors::{cannot_write, damage_error};
use super::{Store, backup, is_missing, lock_database, may_write};
use crate::atomic;
use crate::private;

/// The migrations, in order. A released one is never edited, so each change is one more file.
pub const STEPS: &[&str] = &[
    include_str!("../../migrations/001-history.sql"),
    include_str!("../../migrations/002-checksums.sql"),
];
const FIRST_WITH_CHECKSUMS: usize = 2;

impl Store {
    pub(super) fn open_with(steps: &[&str], path: &Path) -> Result<Self> {
        if is_missing(path) {
            create(steps, path).map_err(|error| cannot_write(error.root_cause(), path))?;
        }
        let store = Self::connect(path, path)?;
        if store.version(steps)? < steps.len() {
            let _lock = lock_database(path).map_err(|error| cannot_write(error, path))?;
            let version = store.version(steps)?;
            if version < steps.len() {
                // It is verified first, so that each command run on a damaged database does not add
                // another backup of it.
                store.verify_schema(version)?;
                store.back_up_schema(version)?;
                store.migrate(steps, version)?;
            }
        }
        Ok(store)
    }

    /// An older database that cannot be changed is read through a copy that is brought up to date.
    pub(super) fn open_copy_if_read_only(path: &Path) -> Result<Option<Self>> {
        if may_write(path) {
            return Ok(None);
        }
        let original = Self::connect(path, path)?;
        let version = original.version(STEPS)?;
        if version == STEPS.len() {
            return Ok(None);
        }
        original.verify_schema(version)?;
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("copy.db");
        original.copy_to(&file)?;
        let copy = Self::connect(&file, path)?;
        copy.migrate(STEPS, version)?;
        // The copy stays readable after its temporary folder is deleted, since it is open.
        copy.db.pragma_update(None, "query_only", true)?;
        Ok(Some(copy))
    }

    /// An empty database that is gone when it is dropped. Messages call it `path`.
    pub(super) fn temporary(path: &Path) -> Result<Self> {
        let store = Self::connect(Path::new(""), path)?;
        store.migrate(STEPS, 0)?;
        Ok(store)
    }

    fn version(&self, steps: &[&str]) -> Result<usize> {
        let version: Vec<i64> = self.query_column("PRAGMA user_version")?;
        match usize::try_from(version[0]) {
            Ok(0) | Err(_) => Err(damage_error("it is empty, or another program's")),
            Ok(version) if version > steps.len() => bail!(
                "{} comes from a newer version of etude (its schema is {version}, and this one \
                 knows {}); it was left as it is. Upgrade etude",
                self.path.display(),
                steps.len()
            ),
            Ok(version) => Ok(version),
        }
    }

    fn verify_schema(&self, version: usize) -> Result<()> {
        if version >= FIRST_WITH_CHECKSUMS {
            return self.verify();
        }
        self.check_structure()?;
        let has_totals = "SELECT 1 FROM sqlite_schema WHERE name = 'totals'";
        ensure!(
            self.query_column::<i64>(has_totals)?.is_empty(),
            damage_error("its version is wrong")
        );
        self.each_unchecked_record(|_| Ok(()))
    }

    fn migrate(&self, steps: &[&str], from: usize) -> Result<()> {
        self.write(|| {
            for step in &steps[from..] {
                self.db.execute_batch(step)?;
            }
            if from < FIRST_WITH_CHECKSUMS {
                for table in [RECORDS, OPEN_ATTEMPTS, DRAFTS, LOCAL] {
                    self.add_checksums(&table)?;
                }
                // Records that came from a later release may have fields that were not read then.
                self.db.execute("DELETE FROM attempts", [])?;
                self.each_unchecked_record(|record| self.add_to_index(record))?;
            }
            Ok(self
                .db
                .pragma_update(None, "user_version", steps.len() as i64)?)
        })
    }

    /// Visits the records of a database from before checksums. Each counts as sound if it can be
    /// read and agrees with its other columns.
    fn each_unchecked_record(
        &self,
        mut visit: impl FnMut(&CanonicalRecord) -> Result<()>,
    ) -> Result<()> {
        self.read(|| {
            let mut query = self.db.prepare("SELECT id, type, at, json FROM records")?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let columns = [0, 1, 2, 3].map(|column| row.get_ref_unwrap(column));
                let json = columns[3].as_bytes().unwrap_or_default();
                let record = CanonicalRecord::from_stored(json).ok();
                let record = record.filter(|it| checksum(it.columns()) == checksum(columns));
                visit(&record.ok_or_else(|| damage_error("a record cannot be read"))?)?;
            }
            Ok(())
        })
    }
}

/// Builds a new database under another name and then renames it, so that a database without tables
/// is always a damaged one.
fn create(steps: &[&str], path: &Path) -> Result<()> {
    private::create_folder(path.parent().unwrap_or(path))?;
    let _lock = lock_database(path)?;
    if !is_missing(path) {
        return Ok(());
    }
    backup::remember_loss(path)?;
    let unfinished = path.with_extension("new");
    private::create_file(&unfinished)?;
    Store::connect(&unfinished, path)?.migrate(steps, 0)?;
    // SQLite would play the journal of a deleted database back into this one.
    fs::remove_file(path.with_extension("db-journal")).ok();
    fs::rename(unfinished, path)?;
    atomic::sync_folder_of(path);
    Ok(())
}
