//! The host: the program that loads a built solution and answers cases with it.

use std::path::{Path, PathBuf};

use super::report::read_crash;
use crate::lang::locate::Locator;
use crate::process::{Crash, Launch, Mode, Program, Slip};

/// The names of the host's binary and of the shared library that it loads.
pub const HOST: &str = "host";
pub const LIBRARY: &str = "solution.so";

macro_rules! sources {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("host/", $name)))),*] };
}

/// Each file uses only those before it.
pub const SOURCES: [(&str, &str); 17] = sources!(
    "etude_host.h" "crash.h" "crash.c" "allocate.h" "allocate.c" "cxx.h" "cxx.c" "read.h" "read.c"
    "write.h" "write.c" "cost.h" "cost.c" "nodes.h" "nodes.c" "table.c" "main.c"
);

/// The sanitizers only detect, and then abort, so that the host traces every fault alike.
const SANITIZER_OPTIONS: &str = "abort_on_error=1:symbolize=0:print_summary=0:print_legend=0:\
    handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:color=never";
/// As on LeetCode, neither a leak nor `free` in place of `delete` is a fault.
const ADDRESS_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
    detect_odr_violation=0:detect_stack_use_after_return=0:verify_asan_link_order=0:\
    check_printf=0:malloc_context_size=0:quarantine_size_mb=8:max_allocation_size_mb=4096";

pub struct HostedLibrary {
    pub host: PathBuf,
    pub dir: PathBuf,
    /// Whether to refuse an index between the size and the capacity, where libc++ marks those.
    pub checks_containers: bool,
    pub locator: Locator,
    pub slips: Vec<Slip>,
}

/// Starts a program that may have been linked with the sanitizers.
pub fn launch_sanitized(program: &Path, dir: &Path, checks_containers: bool) -> Launch {
    let containers = format!("detect_container_overflow={}", u8::from(checks_containers));
    Launch::new(program, dir)
        .env(
            "ASAN_OPTIONS",
            format!("{SANITIZER_OPTIONS}:{ADDRESS_OPTIONS}:{containers}"),
        )
        .env("UBSAN_OPTIONS", SANITIZER_OPTIONS)
        // Without it, macOS prints a warning whenever the address sanitizer starts.
        .env("MallocNanoZone", "0")
        // The address sanitizer makes frames several times larger.
        .stack_mib(128)
}

impl Program for HostedLibrary {
    fn launch(&self, mode: Mode) -> Launch {
        let library = format!("./{LIBRARY}");
        launch_sanitized(&self.host, &self.dir, self.checks_containers)
            .args([&library, mode.name()])
    }

    fn slips(&self) -> &[Slip] {
        &self.slips
    }

    fn read_crash(&self, stderr: &str) -> Option<Crash> {
        read_crash(stderr, &self.locator)
    }
}
