//! Folders of things that are slow to make. One that is missing or damaged is made again.

use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

use super::Toolchains;

/// Written last. It lists the folder's files as they were then.
const SEAL: &str = ".seal";
const STALE_AFTER: Duration = Duration::from_secs(30 * 24 * 60 * 60);

impl Toolchains {
    /// The folder that `fill` made for this key, which must hold all that its content depends on:
    /// the tool, the flags and the sources. Subfolders may change afterwards; files may not.
    pub fn cached(
        &self,
        name: &str,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let dir = self.cache_path(name, key);
        if is_sealed(&dir) {
            return Ok(dir);
        }
        let _busy = self.announce(name);
        let unwritable = || {
            let cache = self.cache.display();
            format!(
                "cannot write to {cache}; free some space, or set ETUDE_CACHE to another folder"
            )
        };
        fs::create_dir_all(&self.cache).with_context(unwritable)?;
        let lock =
            File::create(self.cache.join(format!("{name}.lock"))).with_context(unwritable)?;
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            self.cancel.check()?;
            std::thread::sleep(Duration::from_millis(20));
        }
        if is_sealed(&dir) {
            return Ok(dir);
        }
        self.remove_stale(name);
        let _ = fs::remove_dir_all(&dir).or_else(|_| fs::remove_file(&dir));
        fs::create_dir(&dir).with_context(unwritable)?;
        // Made in place, since some tools record the paths of what they write.
        fill(&dir).inspect_err(|_| drop(fs::remove_dir_all(&dir)))?;
        fs::write(dir.join(SEAL), inventory(&dir)).with_context(unwritable)?;
        Ok(dir)
    }

    pub(super) fn cache_path(&self, name: &str, key: impl Hash) -> PathBuf {
        let mut hasher = DefaultHasher::new();
        key.hash(&mut hasher);
        self.cache.join(format!("{name}-{:016x}", hasher.finish()))
    }

    /// Entries for an earlier compiler or an earlier etude are never asked for again.
    fn remove_stale(&self, name: &str) {
        for entry in fs::read_dir(&self.cache).into_iter().flatten().flatten() {
            let file_name = entry.file_name().to_string_lossy().into_owned();
            let is_sibling = file_name
                .rsplit_once('-')
                .is_some_and(|(stem, _)| stem == name);
            if is_sibling && age(&entry.path()) > Some(STALE_AFTER) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}

/// The size and the time of the last change.
pub(super) fn stamp(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

pub(super) fn age(path: &Path) -> Option<Duration> {
    stamp(path)?.1.elapsed().ok()
}

fn is_sealed(dir: &Path) -> bool {
    fs::read_to_string(dir.join(SEAL)).is_ok_and(|seal| seal == inventory(dir))
}

fn inventory(dir: &Path) -> String {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let mut lines: Vec<String> = entries
        .filter(|entry| entry.file_name() != SEAL && !entry.path().is_dir())
        .map(|entry| format!("{:?} {:?}\n", entry.file_name(), stamp(&entry.path())))
        .collect();
    lines.sort();
    format!("{} files\n{}", lines.len(), lines.concat())
}
