//! The functions that LeetCode gives a solution, through which it asks about a secret argument.

use crate::drill::{Signature, Type};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Oracle {
    IsBadVersion,
    Guess,
}

impl Oracle {
    pub fn of(signature: &Signature) -> Option<Self> {
        signature.innermost_types().find_map(|ty| match ty {
            Type::FirstBad => Some(Self::IsBadVersion),
            Type::Picked => Some(Self::Guess),
            _ => None,
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::IsBadVersion => "isBadVersion",
            Self::Guess => "guess",
        }
    }

    /// A line for a stub, given what starts a comment.
    pub fn comment(self, start: &str) -> String {
        let meaning = match self {
            Self::IsBadVersion => "isBadVersion(version) says whether a version is bad",
            Self::Guess => {
                "guess(num) is -1 if num is too high, 1 if it is too low, and 0 if it is right"
            }
        };
        format!("{start} Given: {meaning}.\n")
    }
}
