//! What the built-in drills share: shapes of input, helpers for brute forces, and tracing.
//!
//! Most shapes are methods of `Draw`, for small inputs, or of `Rng`, for large ones.

mod alphabets;
mod board;
mod checks;
mod graph;
mod graph_algorithms;
mod grid;
mod grid_paths;
mod intervals;
mod jumps;
mod lists;
mod maze;
mod sorted;
mod sorted_rows;
mod spec;
mod square;
#[cfg(test)]
mod tests;
mod texts;
mod trace;
mod tree;
mod tree_cases;
mod tree_queries;
mod tree_shapes;
mod words;

pub use grid::Cell;
pub use spec::{Spec, Typed};
pub use trace::{Frame, State, Trace};

/// All that a built-in drill's `trace.rs` needs.
pub mod tracing {
    pub use super::grid::{Cell, sides};
    pub use super::trace::{Mask, Trace, dial_turns, one_letter_from, rolls, square};
}

/// All that a built-in drill's `cases.rs` needs.
pub mod prelude {
    pub use super::alphabets::{DIGITS, LOWERCASE, PRINTABLE, UPPERCASE};
    pub use super::checks::{all_distinct, all_within, rectangle, require, spelled_with, within};
    pub use super::graph_algorithms::{
        bellman_ford, count_components, simple_edges, topological_order,
    };
    pub use super::grid::{Cell, lines, paint, sides};
    pub use super::grid_paths::{extend_paths, path_counts};
    pub use super::intervals::{Interval, Intervals};
    pub use super::maze::Maze;
    pub use super::sorted::ascending_then_rotated;
    pub use super::spec::Spec;
    pub use super::tree::Tree;
    pub use super::tree_queries::{common_prefix, nodes_within};
    pub use super::tree_shapes::TreeShape;
    pub use super::words::word_call_args;
    pub use crate::drill::{Large, Validity};
    pub use crate::random::{Draw, Rng};
}
