//! What a statement may ask of the code, beyond right answers in good time.

use serde::Deserialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    NoSort,
    NoBigInteger,
    NoDivision,
    NoEval,
    NoPlusOrMinus,
    NoSerialiser,
    OwnBinarySearch,
    OwnBitCount,
    OwnGcd,
    OwnHeap,
    /// Roots are powers too.
    OwnPower,
    OwnTextSearch,
    /// The library's will do, but a sort in its place will not.
    UseHeap,
    ConstantSpace,
    /// A list answer is made of the nodes that were given, each with its own value.
    Relink,
}

impl Rule {
    /// What it asks the learner to do, as the end of a sentence.
    pub fn demand(self) -> &'static str {
        match self {
            Self::NoSort => "do without sorting",
            Self::NoBigInteger => "work digit by digit, without big integers",
            Self::NoEval => "evaluate the expression yourself",
            Self::NoDivision => "do without division",
            Self::NoPlusOrMinus => "add with bit operations alone",
            Self::NoSerialiser => "make up the format yourself",
            Self::OwnBinarySearch => "write the binary search yourself",
            Self::OwnBitCount => "count the bits yourself",
            Self::OwnGcd => "find the divisor yourself",
            Self::OwnPower => "do without the library's powers and roots",
            Self::OwnTextSearch => "write the search yourself",
            Self::OwnHeap => "write the heap yourself",
            Self::UseHeap => "pick the values with a heap",
            Self::ConstantSpace => "work in place, with constant extra space",
            Self::Relink => "relink the nodes that you are given",
        }
    }
}
