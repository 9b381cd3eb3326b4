//! What a drill is: its manifest, its signature, its values and how its cases are drawn.

mod json;
mod manifest;
mod signature;

pub use json::Json;
pub use manifest::{Difficulty, Kind, Manifest, Mistake, Order};
pub use signature::{Class, Function, Param, Signature, Type};
