//! What a line means. One line may give several rules.

use super::expr::Expr;
use super::path::Path;

#[derive(Debug, Clone)]
pub enum Rule {
    /// Where both sides have many values, they are parts of the same items, and go in pairs.
    Compare(Expr, Relation, Expr),
    Has(Path, Property),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Property {
    /// Every character in it, at any depth, is one of these.
    Alphabet(String),
    Distinct,
    Sorted,
    Rectangular,
    Square,
    SearchTree,
}

impl Relation {
    pub fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}
