//! The lists that come with etude.

use std::sync::LazyLock;

#[derive(Debug)]
pub struct BuiltInList {
    pub id: &'static str,
    pub title: &'static str,
    /// The LeetCode numbers, in the list's own order.
    pub numbers: Vec<u32>,
}

pub fn built_in_lists() -> &'static [BuiltInList] {
    static LISTS: LazyLock<Vec<BuiltInList>> = LazyLock::new(|| {
        let list = |cells: Vec<&'static str>| BuiltInList {
            id: cells[0],
            title: cells[1],
            numbers: cells[2].split(' ').flat_map(str::parse).collect(),
        };
        Vec::from_iter(super::rows(include_str!("data/lists.tsv")).map(list))
    });
    &LISTS
}

/// The ids of the built-in lists that hold the problem with this number.
pub fn lists_with(number: Option<u32>) -> Vec<&'static str> {
    let holds = |list: &&BuiltInList| number.is_some_and(|number| list.numbers.contains(&number));
    Vec::from_iter(built_in_lists().iter().filter(holds).map(|list| list.id))
}
