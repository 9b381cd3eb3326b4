//! A working drill to edit into one's own.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use heck::ToTitleCase;

use super::check_id;
use crate::atomic;
use crate::catalogue::Catalogue;

const FILES: [(&str, &str); 3] = [
    ("solution.py", include_str!("scaffold/solution.py")),
    ("cases.py", include_str!("scaffold/cases.py")),
    ("drill.toml", include_str!("scaffold/drill.toml")),
];

/// Returns the new folder.
pub fn scaffold(own_folder: &Path, id: &str) -> Result<PathBuf> {
    check_id(id)?;
    let dir = own_folder.join(id);
    ensure!(
        !dir.exists(),
        "{} exists already; edit it, or choose another id",
        dir.display()
    );
    ensure!(
        Catalogue::load(own_folder).get(id).is_none(),
        "{id} is a built-in drill; choose another id"
    );
    write_drill(own_folder, id).with_context(|| {
        format!(
            "cannot write to {}; check its permissions and the disk",
            dir.display()
        )
    })?;
    Ok(dir)
}

/// Fills a temporary folder and then renames it, so that a failure leaves no part of the drill.
fn write_drill(own_folder: &Path, id: &str) -> io::Result<()> {
    fs::create_dir_all(own_folder)?;
    // The drill is one level down, where the catalogue does not look, in case a kill leaves it.
    let temporary = tempfile::tempdir_in(own_folder)?;
    let unfinished = temporary.path().join(id);
    fs::create_dir(&unfinished)?;
    for (name, content) in FILES {
        let content = content.replace("TITLE", &id.to_title_case());
        atomic::replace(&unfinished.join(name), content.as_bytes())?;
    }
    fs::rename(unfinished, own_folder.join(id))
}
