//! What a drill is: its manifest, its signature, its values and how its cases are drawn.

mod cases;
mod draw;
mod edges;
mod edit;
mod grid;
mod json;
mod limits;
mod manifest;
mod nodes;
mod shape;
mod signature;
#[cfg(test)]
mod tests;
mod trace;
mod tree;

pub use cases::{CaseSource, Large, Typed};
pub use draw::{Choices, Dice, Draw, Scale};
pub use json::Json;
pub use limits::Validity;
pub use manifest::{Difficulty, Kind, Manifest, Mistake, Order};
pub use shape::check_args;
pub use signature::{Class, Function, Param, Signature, Type};
pub use trace::{Frame, State, Trace};

/// All that a built-in drill's `trace.rs` needs.
pub mod tracing {
    pub use super::grid::{Cell, sides};
    pub use super::trace::{Mask, Trace, clicks, one_letter_from, rolls, square};
}

/// All that a built-in drill's `cases.rs` needs.
pub mod prelude {
    pub use super::cases::{Large, Spec};
    pub use super::draw::{
        Dice, Draw, Interval, Intervals, Maze, TreeShape, ascending_then_rotated, longer_trails,
        trail_counts, word_script,
    };
    pub use super::edges::{count_pieces, forward_order, relaxed_distances, simple_edges};
    pub use super::grid::{Cell, lines, paint, sides};
    pub use super::limits::{
        Validity, all_distinct, all_within, rectangle, require, spelled_with, within,
    };
    pub use super::nodes::{nodes_within, shared_route};
    pub use super::tree::Tree;

    pub const LOWERCASE: &str = "abcdefghijklmnopqrstuvwxyz";
    pub const UPPERCASE: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    pub const DIGITS: &str = "0123456789";
    /// Printable ASCII, with the plainest characters first.
    pub const PRINTABLE: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \
        !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";
}
