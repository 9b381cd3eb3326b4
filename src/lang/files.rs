//! Writes the files that a toolchain works on.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| {
        let path = path.display();
        format!("cannot write {path}; free some space, or set TMPDIR and ETUDE_CACHE elsewhere")
    })
}

/// Each of these names, with its text.
pub fn write_all(dir: &Path, files: &[(&str, &str)]) -> Result<()> {
    let mut files = files.iter();
    files.try_for_each(|(name, text)| write(&dir.join(name), text))
}
