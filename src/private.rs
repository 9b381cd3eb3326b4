//! Keeps the learner's files from the machine's other users.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

pub const FILE_MODE: u32 = 0o600;
/// What the group and everyone else may do.
const OTHERS: u32 = 0o077;

/// Creates the folder and any missing ones above it.
pub fn create_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Creates the file, with any missing folders, or empties it.
pub fn create_file(path: &Path) -> io::Result<File> {
    create_folder(path.parent().unwrap_or(path))?;
    let mut options = File::options();
    options
        .create(true)
        .write(true)
        .truncate(true)
        .mode(FILE_MODE);
    options.open(path)
}

/// Makes a file private, or a folder with all that is in it, as far as this user may. A folder that
/// is private already shields what is in it, and is not read.
pub fn restrict(path: &Path) {
    let Ok(found) = fs::metadata(path) else {
        return;
    };
    let mode = found.permissions().mode();
    if mode & OTHERS == 0 {
        return;
    }
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        // What a link points to is not etude's.
        if entry.file_type().is_ok_and(|kind| !kind.is_symlink()) {
            restrict(&entry.path());
        }
    }
    fs::set_permissions(path, Permissions::from_mode(mode & !OTHERS)).ok();
}
