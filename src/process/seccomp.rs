//! The system calls that a child may not make. They cover what Landlock does not.

use std::collections::BTreeMap;

use libc::{c_int, c_long};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

use super::launch::Role;

/// No child may open a socket, or leave the process group that is killed at the end. `io_uring`
/// would let it make calls that no filter sees.
const NEVER_ALLOWED: &[c_long] = &[
    libc::SYS_socket,
    libc::SYS_setsid,
    libc::SYS_setpgid,
    libc::SYS_io_uring_setup,
];

/// A filter cannot see paths, so graded code may make these calls on no file at all. Compilers
/// may, since a linker has to make its output executable.
const FILE_CHANGES: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_truncate,
    libc::SYS_open_by_handle_at,
];

/// Newer architectures have only the forms above.
#[cfg(target_arch = "x86_64")]
const OLD_FILE_CHANGES: &[c_long] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FILE_CHANGES: &[c_long] = &[];

/// Each call that opens a file, and which of its arguments holds the flags.
const OPENS: &[(c_long, u8)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// The requests that runtimes make of their own pipes. Every file system has more of its own that
/// change a file through a read-only descriptor, so all others are refused.
const ALLOWED_IOCTLS: [libc::Ioctl; 6] = [
    libc::TCGETS,
    libc::TIOCGWINSZ,
    libc::FIONREAD,
    libc::FIONBIO,
    libc::FIOCLEX,
    libc::FIONCLEX,
];

/// New calls have the same number on every architecture, and `libc` names only some of them.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;

/// `None` on an architecture that `seccompiler` does not know.
pub fn filter(role: Role) -> Option<BpfProgram> {
    let always = |call: &c_long| (*call, Vec::new());
    let mut refused: BTreeMap<_, _> = NEVER_ALLOWED.iter().map(always).collect();
    let mut program = Vec::new();
    if role == Role::Harness {
        refused.extend(FILE_CHANGES.iter().chain(OLD_FILE_CHANGES).map(always));
        for &(call, argument) in OPENS {
            refused.insert(call, truncates_without_writing(argument)?);
        }
        refused.insert(libc::SYS_ioctl, vec![is_other_ioctl()?]);
        program.extend(hide_newer_calls());
    }
    let filter = SeccompFilter::new(
        refused,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EPERM.unsigned_abs()),
        std::env::consts::ARCH.try_into().ok()?,
    );
    program.extend(BpfProgram::try_from(filter.ok()?).ok()?);
    Some(program)
}

/// Before Linux 6.2, Landlock stops `O_TRUNC` only where the file is also opened for writing.
fn truncates_without_writing(argument: u8) -> Option<Vec<SeccompRule>> {
    const ACCESS_MODE: c_int = libc::O_WRONLY | libc::O_RDWR;
    let mask = SeccompCmpOp::MaskedEq((libc::O_TRUNC | ACCESS_MODE) as u64);
    // On Linux, both bits together mean neither reading nor writing.
    let rules = [libc::O_RDONLY, ACCESS_MODE].map(|mode| {
        let flags = (libc::O_TRUNC | mode) as u64;
        SeccompRule::new(vec![condition(argument, mask.clone(), flags)?]).ok()
    });
    rules.into_iter().collect()
}

fn is_other_ioctl() -> Option<SeccompRule> {
    let differs = ALLOWED_IOCTLS.map(|request| condition(1, SeccompCmpOp::Ne, request as _));
    SeccompRule::new(differs.into_iter().collect::<Option<_>>()?).ok()
}

/// The kernel ignores the upper half of these arguments, so the filter has to as well.
fn condition(argument: u8, operator: SeccompCmpOp, value: u64) -> Option<SeccompCondition> {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, operator, value).ok()
}

/// Answers as an older kernel would, so that libraries fall back on calls that are filtered. It
/// hides `openat2`, whose flags a filter cannot read, and every number from `setxattrat` on, which
/// takes in `file_setattr`, calls yet to be added and the x32 forms. `seccompiler` has no ranges.
fn hide_newer_calls() -> [sock_filter; 4] {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_LD, BPF_RET, BPF_W};
    let instruction = |code: u32, k: u32, jt: u8, jf: u8| sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    };
    let call_number = std::mem::offset_of!(libc::seccomp_data, nr) as u32;
    let no_such_call = libc::SECCOMP_RET_ERRNO | libc::ENOSYS.unsigned_abs();
    [
        instruction(BPF_LD | BPF_W | BPF_ABS, call_number, 0, 0),
        instruction(BPF_JMP | BPF_JGE, SYS_SETXATTRAT as u32, 1, 0),
        instruction(BPF_JMP | BPF_JEQ, libc::SYS_openat2 as u32, 0, 1),
        instruction(BPF_RET, no_such_call, 0, 0),
    ]
}

#[cfg(test)]
mod tests {
    use std::ffi::CString;
    use std::fs::{self, File};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::MetadataExt;

    use super::*;

    /// There is no Landlock here, so the filter alone has to refuse each call, as on an old kernel.
    #[test]
    fn a_harness_can_change_no_attribute_of_a_file_nor_truncate_it_unopened() {
        let dir = tempfile::tempdir().unwrap();
        let notes = dir.path().join("notes");
        fs::write(&notes, "kept").unwrap();
        let state = || {
            let metadata = fs::metadata(&notes).unwrap();
            let changed = (metadata.ctime(), metadata.ctime_nsec());
            (metadata.len(), metadata.mode(), changed)
        };
        let before = state();

        let file = File::open(&notes).unwrap();
        let c_path = CString::new(notes.as_os_str().as_bytes()).unwrap();
        let (path, fd) = (c_path.as_ptr() as c_long, c_long::from(file.as_raw_fd()));
        let (cwd, name) = (c_long::from(libc::AT_FDCWD), c"user.a".as_ptr() as c_long);
        let zeroed = [0_u64; 16];
        let (zeros, trunc) = (zeroed.as_ptr() as c_long, c_long::from(libc::O_TRUNC));
        let open_how = [trunc, 0, 0];
        let set_flags = libc::FS_IOC_SETFLAGS as c_long;
        let refused: &[(c_long, &[c_long])] = &[
            (libc::SYS_fchmod, &[fd, 0o777]),
            (libc::SYS_fchmodat, &[cwd, path, 0o777]),
            (452, &[cwd, path, 0o777]),
            (libc::SYS_fchown, &[fd, -1, -1]),
            (libc::SYS_fchownat, &[cwd, path, -1, -1]),
            (libc::SYS_utimensat, &[cwd, path]),
            (libc::SYS_utimensat, &[fd]),
            (libc::SYS_setxattr, &[path, name, name, 1]),
            (libc::SYS_lsetxattr, &[path, name, name, 1]),
            (libc::SYS_fsetxattr, &[fd, name, name, 1]),
            (libc::SYS_removexattr, &[path, name]),
            (libc::SYS_lremovexattr, &[path, name]),
            (libc::SYS_fremovexattr, &[fd, name]),
            (libc::SYS_truncate, &[path]),
            (libc::SYS_openat, &[cwd, path, trunc]),
            (libc::SYS_openat, &[cwd, path, trunc | 3]),
            (libc::SYS_openat, &[cwd, path, trunc | 1 << 40]),
            (libc::SYS_ioctl, &[fd, set_flags, zeros]),
            (libc::SYS_io_uring_setup, &[1]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_open, &[path, trunc]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_chmod, &[path, 0o777]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_chown, &[path, -1, -1]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_lchown, &[path, -1, -1]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_utime, &[path]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_utimes, &[path]),
            #[cfg(target_arch = "x86_64")]
            (libc::SYS_futimesat, &[cwd, path]),
        ];
        let (setxattrat, removexattrat, file_setattr) = (463, 466, 469);
        let hidden: &[(c_long, &[c_long])] = &[
            (libc::SYS_openat2, &[cwd, path, open_how.as_ptr() as _, 24]),
            (setxattrat, &[cwd, path, 0, name, zeros, 16]),
            (removexattrat, &[cwd, path, 0, name]),
            (file_setattr, &[cwd, path, zeros, 24]),
        ];
        let errno_of = |call: c_long, given: &[c_long]| {
            let [a, b, c, d, e, f] = std::array::from_fn(|at| given.get(at).map_or(0, |it| *it));
            // SAFETY: every pointer is null or outlives the call, and no call writes through one.
            let result = unsafe { libc::syscall(call, a, b, c, d, e, f) };
            (result < 0).then(|| io::Error::last_os_error().raw_os_error().unwrap())
        };
        // A filter applies only to the thread that installs it.
        std::thread::scope(|threads| {
            threads.spawn(|| {
                seccompiler::apply_filter(&filter(Role::Harness).unwrap()).unwrap();
                for (calls, errno) in [(refused, libc::EPERM), (hidden, libc::ENOSYS)] {
                    for (call, args) in calls {
                        assert_eq!(errno_of(*call, args), Some(errno), "call {call}");
                    }
                }
                fs::write(dir.path().join("own"), "written").unwrap();
                assert_eq!(fs::read_to_string(&notes).unwrap(), "kept");
            });
        });
        assert_eq!(state(), before);
    }
}
