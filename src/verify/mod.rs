//! Proves a drill sound, or a toolchain.

mod cases;
mod check;
mod content;
mod mistakes;
mod snapshot;
mod solutions;
mod teaching;
mod toolchain;
mod trace;
mod verifier;

pub use toolchain::{ToolchainReport, ToolchainStatus, check_toolchain};
pub use verifier::{DrillReport, Verifier};
