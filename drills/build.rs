//! Finds the drills and embeds them.

fn main() {}
