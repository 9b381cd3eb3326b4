//! A working drill to edit into one's own.

use std::path::Path;
use std::{fs, io};

use heck::ToTitleCase;

use crate::atomic;

const FILES: [(&str, &str); 3] = [
    ("solution.py", include_str!("scaffold/solution.py")),
    ("cases.py", include_str!("scaffold/cases.py")),
    ("drill.toml", include_str!("scaffold/drill.toml")),
];

/// Fills a temporary folder and then renames it, so that a failure leaves no part of the drill.
pub fn write_scaffold(own_folder: &Path, id: &str) -> io::Result<()> {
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
