//! Starts threads. The plain functions of `std::thread` panic on a machine that has none to spare.

use std::io;
use std::thread::{Builder, JoinHandle, Scope, ScopedJoinHandle};

pub fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    Builder::new().spawn(work).map_err(with_cure)
}

pub fn spawn_scoped<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<ScopedJoinHandle<'scope, T>> {
    Builder::new().spawn_scoped(scope, work).map_err(with_cure)
}

fn with_cure(error: io::Error) -> io::Error {
    let cure = "check `ulimit -u`, or end some programs";
    io::Error::other(format!("cannot start a thread ({error}); {cure}"))
}
