//! The drill format: the manifest, the signature, values, and the source of a drill's cases.

mod cases;
pub mod constraints;
mod json;
mod manifest;
mod signature;
#[cfg(test)]
mod tests;
mod typecheck;

pub use cases::{CaseSource, Large, Validity};
pub use json::Json;
pub use manifest::{Difficulty, FORMAT, Kind, Manifest, Mistake, Order};
pub use signature::{Class, Function, Param, Signature, Type};
pub use typecheck::check_args;
