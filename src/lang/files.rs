//! The files of one build. It remembers them all, so that a build which failed because one was
//! deleted can be told from a compile error.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};

/// A file's size, and the time of its last change.
pub type Stamp = (u64, SystemTime);

/// Each file that a build depends on, as it was when the build wrote or found it.
#[derive(Default)]
pub struct TrackedFiles(RefCell<BTreeMap<PathBuf, Option<Stamp>>>);

impl TrackedFiles {
    pub fn write(&self, path: &Path, text: &str) -> Result<()> {
        fs::write(path, text).with_context(|| cannot_write(path))?;
        self.track_as_it_is(path.to_owned());
        Ok(())
    }

    /// Writes a file for each pair of a name and a text.
    pub fn write_all(&self, dir: &Path, files: &[(&str, &str)]) -> Result<()> {
        let mut files = files.iter();
        files.try_for_each(|(name, text)| self.write(&dir.join(name), text))
    }

    /// A program runs from copies, since the cache may be deleted while it runs. With a hard link,
    /// the learner's code could change the cache.
    pub fn copy(&self, from: &Path, to: &Path) -> Result<()> {
        fs::copy(from, to).with_context(|| cannot_write(to))?;
        self.track_as_it_is(to.to_owned());
        Ok(())
    }

    pub fn track_as_it_is(&self, path: PathBuf) {
        let stamp = stamp(&path);
        self.track(path, stamp);
    }

    pub fn track(&self, path: PathBuf, stamp: Option<Stamp>) {
        self.0.borrow_mut().insert(path, stamp);
    }

    /// Stops tracking the files in this folder, before they are removed on purpose.
    pub fn forget(&self, dir: &Path) {
        self.0.borrow_mut().retain(|path, _| !path.starts_with(dir));
    }

    /// The first file that has been deleted or changed by something else.
    pub fn first_changed(&self) -> Option<PathBuf> {
        let files = self.0.borrow();
        let mut files = files.iter();
        let changed = files.find(|(path, before)| before.is_none() || stamp(path) != **before);
        changed.map(|(path, _)| path.clone())
    }

    pub fn paths_in(&self, dir: &Path) -> Vec<PathBuf> {
        let files = self.0.borrow();
        let inside = files.keys().filter(|path| path.starts_with(dir));
        inside.cloned().collect()
    }
}

pub fn stamp(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

/// The time since the last change.
pub fn age(path: &Path) -> Option<Duration> {
    stamp(path)?.1.elapsed().ok()
}

fn cannot_write(path: &Path) -> String {
    let path = path.display();
    format!("cannot write {path}; free some space, or set TMPDIR and ETUDE_CACHE elsewhere")
}
