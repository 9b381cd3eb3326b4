//! The one place that runs a learner's code, and the compilers that read it.

mod cancel;
mod capture;
mod child;
mod compiler_server;
#[cfg(target_os = "linux")]
mod confine;
mod contained;
mod fault;
mod harness;
mod launch;
mod machine_fault;
mod missing_library;
mod node_table;
mod program;
mod protocol;
mod runner;
#[cfg(target_os = "linux")]
mod seccomp;
mod slip;
mod spare;
pub mod threads;
mod tool;
pub mod ulimit;
mod usage;
mod watchdog;
mod workdir;

pub use cancel::Cancel;
pub use compiler_server::{CompilerServer, ServerReply};
pub use contained::{Contained, contained};
pub use fault::{Fault, FaultKind};
pub use launch::Launch;
pub use machine_fault::MachineFault;
pub use missing_library::MissingLibrary;
pub use node_table::unfold_table;
pub use program::{Crash, DEBUG_CASE_FILE, Mode, Program};
pub use protocol::{Answerer, Cost, Explained, Question, Reply};
pub use runner::Runner;
pub use slip::Slip;
pub use spare::SpareHarness;
pub use tool::{COMPILE_LIMIT, ToolOutput, run_tool};
pub use workdir::work_dir;
