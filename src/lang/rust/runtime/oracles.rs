//! The functions through which a solution asks about a secret argument. They are found by the linker,
//! so that a stub can declare them without showing the secret.

use std::sync::atomic::{AtomicI32, Ordering};

static SECRET: AtomicI32 = AtomicI32::new(0);

pub fn keep_secret(value: i32) {
    SECRET.store(value, Ordering::Relaxed);
}

#[unsafe(no_mangle)]
extern "C" fn is_bad_version(version: i32) -> bool {
    version >= SECRET.load(Ordering::Relaxed)
}

#[unsafe(no_mangle)]
extern "C" fn guess(num: i32) -> i32 {
    SECRET.load(Ordering::Relaxed).cmp(&num) as i32
}
