//! The Rust harness. It uses only `std`, since it is compiled twice: into etude for the reference
//! solutions, and by the learner's `rustc` into a cached library.

mod cost;
mod crash;
#[cfg(all(any(learners_program, clippy), target_env = "gnu"))]
mod malloc;
mod nodes;
mod oracles;
mod table;
mod values;

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;
use std::sync::atomic::Ordering;

pub use self::nodes::{
    AsCyclicListNode, AsGraphNode, AsListNode, AsTreeNode, Shared, close_cycle, find_node,
};
pub use self::oracles::keep_secret;
pub use self::table::{AsRandomListNode, AsTableNode};
pub use self::values::{Decode, Encode, Reader, Writer};

/// Reads one case's arguments, calls the solution and writes its answer.
pub type Answer = fn(&mut Reader, &mut Writer);

/// The stack to start a harness with.
pub const STACK_MIB: u64 = 256;

static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// Answers cases until their pipe is closed. A panic names `file` as the solution's.
pub fn serve(answer: Answer, file: &str, mode: &str) -> std::io::Result<()> {
    if mode == "explain" {
        crash::watch_for_crashes();
    }
    cost::MEASURES.store(mode == "measure", Ordering::Relaxed);
    #[cfg(all(any(learners_program, clippy), target_env = "gnu"))]
    malloc::keep_freed_memory();
    let place = format!("at {file}:");
    panic::set_hook(Box::new(move |report| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = report.to_string().replacen("at solution.rs:", &place, 1);
        }
    }));
    let (cases, mut replies) = match mode {
        "debug" => (File::open("case.json")?, File::create("/dev/null")?),
        // SAFETY: etude opens these two descriptors for the harness, and nothing else owns them.
        _ => unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) },
    };
    replies.write_all(b"started\nready\n")?;
    for line in BufReader::with_capacity(1 << 16, cases).lines() {
        let (line, mut writer) = (line?, Writer::default());
        let run = AssertUnwindSafe(|| answer(&mut Reader::new(&line, mode), &mut writer));
        if panic::catch_unwind(run).is_err() {
            let report = LAST_PANIC.lock().map(|last| last.clone());
            writer.fail(&["exception", &report.unwrap_or_default()]);
        }
        replies.write_all(writer.into_line().as_bytes())?;
    }
    Ok(())
}
