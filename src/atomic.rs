//! Writes files so that a kill or a full disk leaves the old content or the new, never a part.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// Creates or replaces the file. A link is followed and permissions are kept, for dotfiles.
pub fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    replace_with_mode(path, content, 0o666)
}

/// The same, but the file gets no permission that `mode` lacks.
pub fn replace_with_mode(path: &Path, content: &[u8], mode: u32) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let temporary = write_beside(&path, content, mode)?;
    if let Ok(old) = fs::metadata(&path) {
        let kept = fs::Permissions::from_mode(old.permissions().mode() & mode);
        temporary.as_file().set_permissions(kept)?;
    }
    temporary.persist(&path)?;
    sync_folder_of(&path);
    Ok(())
}

/// On macOS `sync_all` asks for a full sync, which some network shares refuse. They take a plain one.
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| match error.raw_os_error() {
        Some(libc::ENOTSUP | libc::EINVAL | libc::ENOTTY) => Ok(rustix::fs::fsync(file)?),
        _ => Err(error),
    })
}

/// Makes a new name in the folder last through a power cut, where the file system can.
pub fn sync_folder_of(path: &Path) {
    if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        sync(&folder).ok();
    }
}

/// The first of these names, numbered from 1, that would replace nothing.
pub fn free_name(name: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut names = (1..).map(name);
    names.find(|name| !name.exists()).unwrap_or_default()
}

fn write_beside(path: &Path, content: &[u8], mode: u32) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut temporary = tempfile::Builder::new()
        .permissions(fs::Permissions::from_mode(mode))
        .tempfile_in(folder)?;
    temporary.write_all(content)?;
    sync(temporary.as_file())?;
    Ok(temporary)
}
