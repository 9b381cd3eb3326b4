//! Reports on standard error where a solution was when it was stopped, overflowed its stack or
//! exited: `etude-crash CAUSE OFFSET...`. It runs in a signal handler, so it never allocates.

use std::ffi::{c_int, c_void};
use std::fs::File;
use std::io::Write;
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;

const SIGQUIT: c_int = 3;
const SIGABRT: c_int = 6;
const MOST_FRAMES: usize = 64;
const SIGNAL_STACK_BYTES: usize = 256 << 10;

#[repr(C)]
struct SignalStack {
    start: *mut u8,
    #[cfg(not(target_os = "linux"))]
    size: usize,
    flags: c_int,
    #[cfg(target_os = "linux")]
    size: usize,
}

/// The file's name and base address, then the symbol's name and address.
type DlInfo = [usize; 4];

unsafe extern "C" {
    fn _Unwind_Backtrace(
        step: extern "C" fn(*mut c_void, &mut usize) -> c_int,
        frames: &mut usize,
    ) -> c_int;
    fn _Unwind_GetIPInfo(frame: *mut c_void, is_exact: &mut c_int) -> usize;
    fn _exit(status: c_int) -> !;
    fn atexit(handler: extern "C" fn()) -> c_int;
    fn dladdr(address: usize, owner: &mut DlInfo) -> c_int;
    fn sigaltstack(new: &SignalStack, old: *mut SignalStack) -> c_int;
    fn signal(number: c_int, handler: extern "C" fn(c_int)) -> usize;
}

pub fn watch_for_crashes() {
    // `std` reports an overflow on a signal stack and then aborts. The stack that it sets up
    // has no room for a second handler.
    let start = vec![0; SIGNAL_STACK_BYTES].leak().as_mut_ptr();
    let stack = SignalStack {
        start,
        size: SIGNAL_STACK_BYTES,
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
    report_crash(if number == SIGQUIT {
        "stopped"
    } else {
        "abort"
    });
}

extern "C" fn on_exit() {
    report_crash("exit");
}

fn report_crash(cause: &str) {
    write_stderr(format_args!("\netude-crash {cause}"));
    // SAFETY: `write_frame` has the type that the unwinder expects.
    unsafe { _Unwind_Backtrace(write_frame, &mut 0) };
    write_stderr(format_args!("\n"));
    // SAFETY: it only ends the process.
    unsafe { _exit(1) }
}

/// Bypasses `std`'s standard error, whose lock the interrupted code may hold.
fn write_stderr(text: std::fmt::Arguments) {
    // SAFETY: descriptor 2 is open, and the file is never dropped.
    let mut stderr = ManuallyDrop::new(unsafe { File::from_raw_fd(2) });
    let _ = stderr.write_fmt(text);
}

extern "C" fn write_frame(frame: *mut c_void, frames: &mut usize) -> c_int {
    let (mut is_exact, mut owner, mut own) = (0, DlInfo::default(), DlInfo::default());
    // SAFETY: `frame` comes from the unwinder, and `dladdr` takes any address.
    let address = unsafe {
        // A return address may already belong to the next line.
        let address =
            _Unwind_GetIPInfo(frame, &mut is_exact).wrapping_sub(usize::from(is_exact == 0));
        dladdr(address, &mut owner);
        dladdr(report_crash as *const () as usize, &mut own);
        address
    };
    if owner[1] == own[1] {
        write_stderr(format_args!(" {:#x}", address - own[1]));
    }
    *frames += 1;
    c_int::from(*frames >= MOST_FRAMES)
}
