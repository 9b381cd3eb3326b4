//! A drill's plain limits, such as `1 <= nums.length <= 10^5`. Each is one line of the manifest,
//! which the statement shows as it is and from which the validator and the generators follow.
//!
//! The build script includes this module, so it depends only on the signature.

pub mod alphabets;
mod bounds;
mod check;
mod comparison;
mod cursor;
mod expr;
mod path;
mod rule;
mod scope;
mod sentence;
mod set;
#[cfg(test)]
mod tests;

pub use expr::{Bounds, Measure, Quantity};
pub use path::Path;
pub use rule::Property;
pub use set::Constraints;
