//! Lists of problems, built in or the learner's own, and the names that a problem goes by.

mod built_in;
mod line;
mod list;
mod names;
mod problem;
mod read;
mod row;
mod table;
#[cfg(test)]
mod tests;

pub use built_in::{BuiltInList, built_in_lists, lists_with};
pub use list::{Entry, List, LoadedList, UnmatchedLine};
pub use names::Names;
pub use problem::Problem;

/// The rows of a built-in table, without its header, as their cells.
fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect())
}
