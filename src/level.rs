//! How much a learner says that they know at the start.

use serde::Serialize;

/// It is only a starting belief, which the learner's attempts then move topic by topic.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Has not written these algorithms before.
    New,
    /// Has written them, and has forgotten much.
    #[default]
    Rusty,
    /// Writes the usual ones without help.
    Strong,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::New, Self::Rusty, Self::Strong];

    pub fn name(self) -> &'static str {
        ["new", "rusty", "strong"][self as usize]
    }

    /// The level with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(name.trim());
        Self::ALL.into_iter().find(is_named)
    }
}
