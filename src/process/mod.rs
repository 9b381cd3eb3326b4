//! The one place that runs a learner's code, and the compilers that read it.

mod cancel;
mod capture;
mod child;
#[cfg(target_os = "linux")]
mod confine;
mod contained;
mod harness;
mod launch;
mod program;
mod protocol;
mod runner;
mod server;
mod tool;
mod usage;
mod watchdog;
mod workdir;

pub use cancel::Cancel;
pub use contained::{Contained, contained};
pub use launch::Launch;
pub use program::{Crash, Mode, Program};
pub use protocol::{Answerer, Explained, Fault, FaultKind, Question, Reply};
pub use runner::Runner;
pub use server::{Served, Server};
pub use tool::{ToolOutput, run_tool};
pub use workdir::work_dir;
