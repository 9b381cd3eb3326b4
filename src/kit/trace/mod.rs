//! A search, recorded level by level as plain data. A drill's `trace.rs` makes one.

mod boards;
mod recording;
mod search;
mod state;

pub use boards::{dial_turns, one_letter_from, rolls, square};
pub use recording::{Frame, Trace};
pub use state::{Mask, State};
