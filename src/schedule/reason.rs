//! Why a drill is in the plan.

use std::fmt;

use serde::{Serialize, Serializer};

use super::ReviewResult;
use crate::text;

/// Why a drill is in the plan. It is printed and serialised as a short sentence.
#[derive(Debug, Clone, PartialEq)]
pub enum Reason {
    Due {
        recall: f32,
    },
    /// It is due, and its last review showed no recall, so there is no figure to give.
    NotRecalled(ReviewResult),
    /// It is due, and was failed twice in a row or left unfinished with its steps.
    WithSteps,
    /// It is due because of a mistake in the drill with this id.
    MistakeIn {
        drill: String,
    },
    /// The problem with this id was failed, and needs it.
    LackedIn {
        drill: String,
    },
    /// A new problem that reviews the solid block with this id.
    InPlaceOf {
        block: String,
    },
    Goal,
    TowardsGoal {
        goal: String,
    },
    /// An old solution of it was imported.
    OldSolve,
    /// The learner said that they know it.
    SpotCheck,
    /// A problem that was failed or has faded, and the interview is a few days away.
    BeforeInterview {
        is_failed: bool,
    },
    /// It is due after being left out for failing many times in a row.
    Rested,
    /// It is one of the weakest and most used blocks, and the interview is a few days away.
    FinalReview {
        problems: u32,
    },
    NewBlock {
        problems: u32,
    },
    NewProblem,
    /// A new problem that blocks earlier in the plan will unlock.
    Unlocking,
    /// It takes more than the minutes a day.
    Overlong,
    /// It is not due, but nothing better is left.
    Early {
        recall: f32,
    },
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let percent = |recall: f32| (recall * 100.0).round();
        let count = |problems: u32| text::count(problems as usize, "problem");
        match self {
            Self::Due { recall } => write!(f, "Due, with recall at {}%.", percent(*recall)),
            Self::NotRecalled(ReviewResult::Learned) => {
                write!(f, "Just learned. Now write it from memory.")
            }
            Self::NotRecalled(ReviewResult::SawCode) => write!(
                f,
                "Last time you had seen the code. Now write it from memory."
            ),
            Self::NotRecalled(_) => write!(f, "Due for another try."),
            Self::WithSteps => write!(f, "Another try, with its steps to follow."),
            Self::MistakeIn { drill } => write!(f, "Your mistake in {drill} points here."),
            Self::LackedIn { drill } => write!(f, "A block that you needed in {drill}."),
            Self::InPlaceOf { block } => write!(f, "A new problem, as your review of {block}."),
            Self::Goal => write!(f, "Your goal."),
            Self::TowardsGoal { goal } => write!(f, "On the way to your goal, {goal}."),
            Self::OldSolve => write!(f, "You solved it once. See whether you still can."),
            Self::SpotCheck => write!(f, "A spot check of something that you marked as known."),
            Self::BeforeInterview { is_failed: true } => {
                write!(f, "Another try before the interview.")
            }
            Self::BeforeInterview { is_failed: false } => {
                write!(f, "It may have faded by the interview.")
            }
            Self::Rested => write!(f, "Back from a rest. Read its lesson first."),
            Self::FinalReview { problems } => {
                write!(
                    f,
                    "A last look before the interview: needed for {}.",
                    count(*problems)
                )
            }
            Self::NewBlock { problems: 0 } => write!(f, "A new block."),
            Self::NewBlock { problems } => {
                write!(f, "A new block, needed for {}.", count(*problems))
            }
            Self::NewProblem => write!(f, "A new problem, ready to try."),
            Self::Unlocking => write!(f, "A new problem, which today's blocks unlock."),
            Self::Overlong => write!(f, "Longer than your day, so it is the only drill."),
            Self::Early { recall } => {
                write!(f, "An early review, with recall at {}%.", percent(*recall))
            }
        }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
