//! What the built-in drills share: shapes of input, helpers for brute forces, and tracing.
//!
//! Most shapes are methods of `Draw`, for small inputs, or of `Rng`, for large ones and proposals.
//! `docs/drills.md` lists them.

mod board;
mod calls;
mod cases;
mod chance;
mod checks;
mod defaults;
mod expressions;
mod extremes;
mod graph;
mod graph_algorithms;
mod grid;
mod grid_paths;
mod intervals;
mod jumps;
mod lists;
mod matrix;
mod maze;
mod near_misses;
mod networks;
mod numerals;
mod push_pop;
mod selections;
mod small_space;
mod sorted;
mod stocks;
mod sweeps;
#[cfg(test)]
mod tests;
mod texts;
mod trace;
mod tree;
mod tree_paths;
mod tree_shapes;
mod walls;
mod words;

pub use cases::{BuiltInCases, CaseFunctions};
pub use grid::Cell;
pub use trace::{Frame, State, Trace};

/// All that a built-in drill's `trace.rs` needs.
pub mod tracing {
    pub use super::grid::{Cell, sides};
    pub use super::trace::{Mask, Trace, dial_turns, one_letter_from, rolls, square};
}

/// All that a built-in drill's `cases.rs` needs.
pub mod prelude {
    pub use super::calls::{CallArgs, call_args};
    pub use super::chance::unfair_outcome;
    pub use super::checks::{all_distinct, require};
    pub use super::expressions::{flat_value, plain_number};
    pub use super::graph_algorithms::{
        bellman_ford, count_components, no_parallel_edges, no_self_loops, postorder,
        topological_order, two_stars,
    };
    pub use super::grid::{Cell, jumps_within_board, lines, paint, sides};
    pub use super::grid_paths::{extend_paths, path_counts};
    pub use super::intervals::Interval;
    pub use super::lists::without_repeats;
    pub use super::maze::{Maze, require_open};
    pub use super::networks::{can_walk_every_edge, is_connected, least_walk};
    pub use super::numerals::{ROMAN_PLACES, digit_text, no_leading_zero, roman_numeral};
    pub use super::push_pop::{never_reads_when_empty, push_all_then};
    pub use super::selections::{different_subsets, every_ordering, queen_placements};
    pub use super::small_space::{every_list, every_pair, every_text};
    pub use super::sorted::ascending_then_rotated;
    pub use super::stocks::best_trades;
    pub use super::sweeps::{cells_with, steps_by_sweeps};
    pub use super::tree::{Tree, common_prefix};
    pub use super::tree_shapes::TreeShape;
    pub use super::words::word_call_args;
    pub use crate::drill::constraints::alphabets::{DIGITS, LOWERCASE, UPPERCASE};
    pub use crate::drill::{Large, Validity};
    pub use crate::random::{Draw, Rng};
}
