//! The history in SQLite, and its ways in and out.

mod record;

pub use record::{Attempt, Moment, Note, Outcome, Rating, Record, Says};
