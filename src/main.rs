//! Spaced practice of interview algorithms, graded in your own editor and language.

mod drill;
mod judge;
mod store;
mod text;

fn main() {}
