//! Counts memory by standing in front of glibc's allocator. A `#[global_allocator]` would miss
//! whatever the shared `std` allocates. Only a learner's program has this module.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::Relaxed;

use super::cost::{HELD, MEASURES, PEAK};

const M_TRIM_THRESHOLD: c_int = -1;
const M_MMAP_THRESHOLD: c_int = -3;

unsafe extern "C" {
    fn __libc_malloc(bytes: usize) -> *mut c_void;
    fn __libc_calloc(count: usize, bytes: usize) -> *mut c_void;
    fn __libc_realloc(block: *mut c_void, bytes: usize) -> *mut c_void;
    fn __libc_free(block: *mut c_void);
    fn malloc_usable_size(block: *mut c_void) -> usize;
    safe fn mallopt(setting: c_int, value: c_int) -> c_int;
}

/// A binary search owns its `Vec`, and handing that back to the system would take linear time.
pub fn keep_freed_memory() {
    mallopt(M_MMAP_THRESHOLD, 16 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
}

/// `block` must be null or allocated.
unsafe fn count(block: *mut c_void, sign: isize) -> *mut c_void {
    if MEASURES.load(Relaxed) {
        let bytes = sign * unsafe { malloc_usable_size(block) } as isize;
        PEAK.fetch_max(HELD.fetch_add(bytes, Relaxed) + bytes, Relaxed);
    }
    block
}

#[unsafe(no_mangle)]
unsafe extern "C" fn malloc(bytes: usize) -> *mut c_void {
    unsafe { count(__libc_malloc(bytes), 1) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn calloc(items: usize, bytes: usize) -> *mut c_void {
    unsafe { count(__libc_calloc(items, bytes), 1) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn realloc(block: *mut c_void, bytes: usize) -> *mut c_void {
    unsafe { count(__libc_realloc(count(block, -1), bytes), 1) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn free(block: *mut c_void) {
    unsafe { __libc_free(count(block, -1)) }
}
