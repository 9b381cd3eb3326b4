//! The temp folder of one run.

use std::sync::Once;
use std::time::Duration;
use std::{env, fs, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

const PREFIX: &str = "etude-run-";

pub fn work_dir() -> Result<TempDir> {
    static CLEANUP: Once = Once::new();
    // Nothing waits for it, since a crowded temp folder is slow to list.
    CLEANUP.call_once(|| drop(thread::Builder::new().spawn(remove_abandoned)));
    TempDir::with_prefix(PREFIX).with_context(|| {
        let parent = env::temp_dir();
        format!(
            "cannot make a folder in {}; set TMPDIR to one that you can write to",
            parent.display()
        )
    })
}

/// Removes the folders of runs that were killed too abruptly to remove their own.
fn remove_abandoned() {
    const ABANDONED_AFTER: Duration = Duration::from_secs(24 * 60 * 60);
    for entry in fs::read_dir(env::temp_dir())
        .into_iter()
        .flatten()
        .flatten()
    {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if entry.file_name().to_string_lossy().starts_with(PREFIX) && age() > Some(ABANDONED_AFTER)
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}
