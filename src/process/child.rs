//! A confined process group that is killed when dropped.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use rustix::process::{self, Pid, Signal, WaitId, WaitIdOptions};

use super::launch::{Launch, Role};
use super::{threads, ulimit};

/// What toolchains need in order to find their own parts.
const INHERITED: [&str; 6] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "LIBRARY_PATH",
    "SDKROOT",
    "DEVELOPER_DIR",
];

/// The descriptors on which a harness reads cases and writes replies.
const CHANNEL: [i32; 2] = [3, 4];

/// How long to keep trying a program whose file is still open for writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// On Linux it also dies with the thread that started it, so it must not outlive that thread.
pub struct Child {
    inner: std::process::Child,
    status: Option<ExitStatus>,
    /// Where a thread was made to start it, that thread waits on this.
    _parent: Option<Sender<()>>,
}

impl Child {
    pub fn spawn(
        launch: &Launch,
        #[cfg_attr(not(target_os = "linux"), expect(unused_variables))] role: Role,
        stdout: Stdio,
        stderr: Stdio,
        channel: Option<[OwnedFd; 2]>,
    ) -> Result<Self> {
        let inherited = INHERITED.map(|name| Some((name, std::env::var_os(name)?)));
        let mut command = Command::new(&launch.program);
        command
            .args(&launch.args)
            .current_dir(&launch.dir)
            .env_clear()
            .envs(inherited.into_iter().flatten())
            .env(
                "LC_ALL",
                if cfg!(target_os = "macos") {
                    "en_US.UTF-8"
                } else {
                    "C.UTF-8"
                },
            )
            .env("TMPDIR", &launch.dir)
            .envs(launch.env.iter().cloned())
            .stdin(Stdio::null())
            .stdout(stdout)
            .stderr(stderr)
            .process_group(0);

        // The ends get high numbers first, so that placing one end cannot overwrite the other.
        let ends = channel.iter().flatten();
        let ends = ends.map(|end| rustix::io::fcntl_dupfd_cloexec(end, 10));
        let ends = ends.collect::<Result<Vec<_>, _>>()?;
        let stack_bytes = launch.stack_bytes;
        #[cfg(target_os = "linux")]
        let mut confinement = super::confine::Confinement::new(&launch.dir, role);
        let prepare = move || {
            ulimit::set_for_child(stack_bytes);
            #[cfg(target_os = "linux")]
            {
                process::set_parent_process_death_signal(Some(Signal::KILL))?;
                confinement.enter();
            }
            // This comes last, because the confinement may be holding one of these numbers.
            for (end, number) in ends.iter().zip(CHANNEL) {
                // SAFETY: `end` is open, and whatever `number` was would be closed by exec.
                if unsafe { libc::dup2(end.as_raw_fd(), number) } < 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            Ok(())
        };
        // SAFETY: `prepare` makes system calls only; it neither allocates nor locks.
        unsafe { command.pre_exec(prepare) };
        let inner = spawn_retrying(&mut command).with_context(|| {
            let program = launch.program.display();
            format!("cannot start {program}; `etude doctor` tests each toolchain")
        })?;
        Ok(Self {
            inner,
            status: None,
            _parent: None,
        })
    }

    /// Calls `spawn` on a thread that lives as long as the child, so that any thread may own it.
    pub fn on_own_thread(spawn: impl FnOnce() -> Result<Self> + Send + 'static) -> Result<Self> {
        let ((started, child), (parent, dropped)) = (mpsc::channel(), mpsc::channel());
        threads::spawn(move || {
            let _ = started.send(spawn());
            let _ = dropped.recv();
        })?;
        let mut child: Self = child.recv()??;
        child._parent = Some(parent);
        Ok(child)
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.inner)
    }

    /// Leaves the process unreaped, so that its id still names its group.
    pub fn has_exited(&self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(process::waitid(WaitId::Pid(self.pid()), options), Ok(None))
    }

    pub fn signal(&self, signal: Signal) {
        let _ = process::kill_process(self.pid(), signal);
    }

    /// Kills whatever is left of the group, and says how the process ended.
    pub fn finish(&mut self) -> io::Result<ExitStatus> {
        if let Some(status) = self.status {
            return Ok(status);
        }
        let _ = process::kill_process_group(self.pid(), Signal::KILL);
        Ok(*self.status.insert(self.inner.wait()?))
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.finish();
    }
}

/// A process that another thread forks while a program is being copied holds the copy open for
/// writing until its own exec, and for that moment the copy cannot be run.
fn spawn_retrying(command: &mut Command) -> io::Result<std::process::Child> {
    let is_busy = |error: &io::Error| error.kind() == io::ErrorKind::ExecutableFileBusy;
    let start = Instant::now();
    loop {
        match command.spawn() {
            Err(error) if is_busy(&error) && start.elapsed() < BUSY_TIMEOUT => {
                std::thread::sleep(Duration::from_millis(2));
            }
            spawned => return spawned,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs::File;

    use super::*;

    #[test]
    fn a_program_that_is_still_open_for_writing_starts_once_it_is_closed() {
        let dir = tempfile::tempdir().unwrap();
        let program = dir.path().join("true");
        std::fs::copy(which::which("true").unwrap(), &program).unwrap();
        let writer = File::options().append(true).open(&program).unwrap();
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(200));
            drop(writer);
        });
        let launch = Launch::new(&program, dir.path());
        let mut child =
            Child::spawn(&launch, Role::Compiler, Stdio::null(), Stdio::null(), None).unwrap();
        assert!(child.inner.wait().unwrap().success());
    }
}
