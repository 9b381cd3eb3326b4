//! The drill format: the manifest, the signature, values, and the source of a drill's cases.

mod cases;
pub mod constraints;
mod input;
mod json;
mod manifest;
mod notation;
mod outline;
mod rule;
mod signature;
mod teaching;
#[cfg(test)]
mod tests;
mod typecheck;

pub use cases::{CaseSource, Large, Purpose, Validity};
pub use input::parse_input;
pub use json::Json;
pub use manifest::{Difficulty, Example, FORMAT, Kind, Manifest, Mistake, Order};
pub use notation::Notation;
pub use outline::Outline;
pub use rule::Rule;
pub use signature::{Class, Function, Param, Signature, Type};
pub use teaching::{Approach, Quiz, Teaching};
pub use typecheck::check_args;
