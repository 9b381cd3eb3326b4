//! The names that NeetCode gives to some functions and classes.

/// By LeetCode number.
const NAMES: [(u32, &str); 6] = [
    (208, "PrefixTree"),
    (217, "hasDuplicate"),
    (269, "foreignDictionary"),
    (271, "Solution"),
    (286, "islandsAndTreasure"),
    (2013, "CountSquares"),
];

/// Its name for the problem's function, or for its class, where that is not LeetCode's.
pub fn name_of(number: u32) -> Option<&'static str> {
    let found = NAMES.iter().find(|(known, _)| *known == number);
    found.map(|(_, name)| *name)
}
