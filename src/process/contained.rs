//! Finds out, by trying, what this system keeps a learner's code from doing.

use anyhow::Result;
use serde::Serialize;

#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Contained {
    /// It can write only in its temp folder.
    pub files: bool,
    /// It can open no socket.
    pub network: bool,
}

#[cfg(target_os = "linux")]
pub fn contained() -> Result<Contained> {
    use super::confine::Confinement;
    use super::launch::Role;

    let outside = super::work_dir()?;
    let file = outside.path().join("probe");
    // Confinement applies only to the thread that enters it.
    let probe = super::threads::spawn(move || {
        Confinement::new("/dev/null".as_ref(), Role::Harness).enter();
        let refused = |error: std::io::Error| error.kind() == std::io::ErrorKind::PermissionDenied;
        Contained {
            files: std::fs::File::create(file).is_err_and(refused),
            network: std::os::unix::net::UnixDatagram::unbound().is_err_and(refused),
        }
    })?;
    Ok(probe.join().unwrap_or_default())
}

#[cfg(not(target_os = "linux"))]
pub fn contained() -> Result<Contained> {
    Ok(Contained::default())
}
