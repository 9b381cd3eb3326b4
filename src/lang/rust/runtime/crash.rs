//! Says on standard error where a solution was when it was stopped, overflowed its stack or
//! exited: `etude-crash CAUSE OFFSET...`. It runs in a signal handler, so it never allocates.

use std::ffi::{c_int, c_void};
use std::fs::File;
use std::io::Write;
use std::os::fd::FromRawFd;

const SIGQUIT: c_int = 3;
const SIGABRT: c_int = 6;
const MOST_FRAMES: usize = 64;
const SPARE_STACK: usize = 256 << 10;

#[repr(C)]
struct SpareStack {
    start: *mut u8,
    #[cfg(not(target_os = "linux"))]
    size: usize,
    flags: c_int,
    #[cfg(target_os = "linux")]
    size: usize,
}

/// The file's name and base address, then the symbol's name and address.
type Owner = [usize; 4];

struct Walk {
    stderr: File,
    frames: usize,
}

unsafe extern "C" {
    fn _Unwind_Backtrace(
        step: extern "C" fn(*mut c_void, &mut Walk) -> c_int,
        walk: &mut Walk,
    ) -> c_int;
    fn _Unwind_GetIPInfo(frame: *mut c_void, is_exact: &mut c_int) -> usize;
    fn _exit(status: c_int) -> !;
    fn atexit(handler: extern "C" fn()) -> c_int;
    fn dladdr(address: usize, owner: &mut Owner) -> c_int;
    fn sigaltstack(new: &SpareStack, old: *mut SpareStack) -> c_int;
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
}

pub fn watch_for_crashes() {
    // `std` reports an overflow from a spare stack and then aborts, but its own is too small for more.
    let start = vec![0; SPARE_STACK].leak().as_mut_ptr();
    let stack = SpareStack {
        start,
        size: SPARE_STACK,
        flags: 0,
    };
    // SAFETY: the stack is never freed, and the handlers have the types that C expects.
    unsafe {
        sigaltstack(&stack, std::ptr::null_mut());
        signal(SIGQUIT, on_signal);
        signal(SIGABRT, on_signal);
        atexit(on_exit);
    }
}

extern "C" fn on_signal(number: c_int) {
    say_where(if number == SIGQUIT {
        "stopped"
    } else {
        "abort"
    });
}

extern "C" fn on_exit() {
    say_where("exit");
}

fn say_where(cause: &str) {
    // SAFETY: descriptor 2 is open, and the process ends before the file could close it.
    unsafe {
        let mut walk = Walk {
            stderr: File::from_raw_fd(2),
            frames: 0,
        };
        let _ = write!(walk.stderr, "\netude-crash {cause}");
        _Unwind_Backtrace(say_frame, &mut walk);
        let _ = writeln!(walk.stderr);
        _exit(1)
    }
}

extern "C" fn say_frame(frame: *mut c_void, walk: &mut Walk) -> c_int {
    let (mut is_exact, mut owner, mut own) = (0, Owner::default(), Owner::default());
    // SAFETY: `frame` comes from the unwinder, and `dladdr` takes any address.
    let address = unsafe {
        // A return address may already belong to the next line.
        let address =
            _Unwind_GetIPInfo(frame, &mut is_exact).wrapping_sub(usize::from(is_exact == 0));
        dladdr(address, &mut owner);
        dladdr(say_where as *const () as usize, &mut own);
        address
    };
    if owner[1] == own[1] {
        let _ = write!(walk.stderr, " {:#x}", address - own[1]);
    }
    walk.frames += 1;
    c_int::from(walk.frames >= MOST_FRAMES)
}
