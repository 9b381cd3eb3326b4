//! Folders of things that are slow to make. One that is missing or damaged is made again.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::Job;
use super::files::{Stamp, age, stamp};
use crate::process::ulimit;

/// This file is written first, so whatever deletes the folder while it is filled deletes it too.
const START_MARKER: &str = ".started";
/// This file is written last. It lists the folder's files as they were then.
const SEAL: &str = ".seal";
const STALE_AFTER: Duration = Duration::from_secs(30 * 24 * 60 * 60);

type Listing = BTreeMap<PathBuf, Option<Stamp>>;

impl Job<'_> {
    /// The folder that `fill` made for this key, which must hold all that its content depends on:
    /// the tool, the flags and the sources. Subfolders may change afterwards; files may not.
    pub(super) fn cached(
        &self,
        name: &str,
        key: impl Hash,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        if let Some(dir) = self.find_cached(name, &key) {
            return Ok(dir);
        }
        // A tool may do less under a low `ulimit`, so what it makes there is kept apart.
        let dir = self.tools.cache_path(name, (key, ulimit::any_is_low()));
        let _progress = self.tools.show_progress(name);
        let cache = &self.tools.cache;
        let unwritable = || {
            let cache = cache.display();
            format!(
                "cannot write to {cache}; free some space, or set ETUDE_CACHE to another folder"
            )
        };
        fs::create_dir_all(cache).with_context(unwritable)?;
        let lock = File::create(cache.join(format!("{name}.lock"))).with_context(unwritable)?;
        while let Err(TryLockError::WouldBlock) = lock.try_lock() {
            self.tools.cancel.check()?;
            std::thread::sleep(Duration::from_millis(20));
        }
        if self.track_if_complete(&dir) {
            return Ok(dir);
        }
        remove_stale(cache, name);
        self.files.forget(&dir);
        let _ = fs::remove_dir_all(&dir).or_else(|_| fs::remove_file(&dir));
        fs::create_dir_all(&dir).with_context(unwritable)?;
        let marker = dir.join(START_MARKER);
        self.files.write(&marker, "")?;
        let started = stamp(&marker);

        // It is filled in place, since some tools record the paths of what they write.
        let filled = fill(&dir);
        let listing = list(&dir);
        ensure!(
            started.is_some() && listing.get(&marker) == Some(&started),
            "the cache was deleted while it was being filled; try again"
        );
        self.files.forget(&dir);
        filled.inspect_err(|_| drop(fs::remove_dir_all(&dir)))?;
        let seal = seal_text(&listing);
        self.track_all(listing);
        fs::write(dir.join(SEAL), seal).with_context(unwritable)?;
        Ok(dir)
    }

    /// The folder for this key, if it has been filled already.
    pub(super) fn find_cached(&self, name: &str, key: impl Hash) -> Option<PathBuf> {
        let made_under = |low_limit| self.tools.cache_path(name, (&key, low_limit));
        let mut usable = [false, ulimit::any_is_low()].into_iter().map(made_under);
        usable.find(|dir| self.track_if_complete(dir))
    }

    fn track_if_complete(&self, dir: &Path) -> bool {
        let listing = list(dir);
        let seal = fs::read_to_string(dir.join(SEAL));
        let is_complete = seal.is_ok_and(|seal| seal == seal_text(&listing));
        if is_complete {
            self.track_all(listing);
        }
        is_complete
    }

    fn track_all(&self, listing: Listing) {
        for (path, stamp) in listing {
            self.files.track(path, stamp);
        }
    }
}

/// Has the folder made again the next time that it is asked for.
pub fn invalidate(dir: &Path) {
    let _ = fs::remove_file(dir.join(SEAL));
}

/// Entries for an earlier compiler or an earlier etude are never asked for again.
fn remove_stale(cache: &Path, name: &str) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let file_name = entry.file_name().to_string_lossy().into_owned();
        let has_same_name = file_name
            .rsplit_once('-')
            .is_some_and(|(stem, _)| stem == name);
        if has_same_name && age(&entry.path()) > Some(STALE_AFTER) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

fn list(dir: &Path) -> Listing {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    entries
        .filter(|entry| entry.file_name() != SEAL)
        .filter(|entry| !entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .map(|entry| (entry.path(), stamp(&entry.path())))
        .collect()
}

fn seal_text(listing: &Listing) -> String {
    let lines = listing.iter();
    let lines = lines.map(|(path, stamp)| format!("{:?} {stamp:?}\n", path.file_name()));
    format!("{} files\n{}", listing.len(), lines.collect::<String>())
}
