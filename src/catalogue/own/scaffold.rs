//! A working drill to edit into one's own.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use heck::ToTitleCase;

use super::check_id;
use crate::catalogue::Catalogue;

const FILES: [(&str, &str); 3] = [
    ("solution.py", include_str!("scaffold/solution.py")),
    ("cases.py", include_str!("scaffold/cases.py")),
    // Last, since it is what makes the folder a drill.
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
    let write = |(name, content): (&str, &str)| {
        fs::write(
            dir.join(name),
            content.replace("TITLE", &id.to_title_case()),
        )
    };
    fs::create_dir_all(&dir)
        .and_then(|()| FILES.into_iter().try_for_each(write))
        .with_context(|| {
            format!(
                "cannot write to {}; check its permissions and the disk",
                dir.display()
            )
        })?;
    Ok(dir)
}
