//! The answer to "am I ready?", in the words that the terminal, the screen and the report share.

use super::phrases::percent;
use crate::schedule::{ENOUGH_FIRST_SIGHTS, Readiness, TierStats};
use crate::text::count;

pub const TITLE: &str = "Chance of solving an unseen interview question";

pub fn chance(readiness: &Readiness) -> String {
    format!(
        "{}, likely between {} and {}",
        percent(readiness.chance),
        percent(readiness.low),
        percent(readiness.high)
    )
}

/// One or two whole sentences.
pub fn summary(readiness: Option<&Readiness>, tiers: &[TierStats]) -> String {
    let Some(readiness) = readiness else {
        return format!("Am I ready? {}", too_little_evidence(tiers));
    };
    let sentence = format!("{TITLE}: {}. {}", chance(readiness), advice(readiness));
    sentence.trim_end().to_owned()
}

/// Empty where no topic stands out.
pub fn advice(readiness: &Readiness) -> String {
    match &readiness.topics[..] {
        [] => String::new(),
        [only] => format!("Work on {only} would raise it most."),
        [first @ .., last] => format!(
            "Work on {} and {last} would raise it most.",
            first.join(", ")
        ),
    }
}

pub fn too_little_evidence(tiers: &[TierStats]) -> String {
    let attempts: usize = tiers.iter().map(|tier| tier.first_sight_attempts).sum();
    format!(
        "Too early to tell: you have tried {} at first sight, and it takes {ENOUGH_FIRST_SIGHTS}.",
        count(attempts, "problem")
    )
}

pub fn tier_name(tier: &TierStats) -> &'static str {
    ["easy", "medium", "hard"][tier.tier as usize]
}

/// The share of a tier's attempts at first sight that passed, if it had any.
pub fn pass_rate(tier: &TierStats) -> Option<f32> {
    let attempts = tier.first_sight_attempts;
    (attempts > 0).then(|| tier.first_sight_passed as f32 / attempts as f32)
}

pub fn tier_counts(tier: &TierStats) -> String {
    let met = format!("{} of {} met", tier.met, tier.problems);
    match tier.first_sight_attempts {
        0 => met,
        attempts => format!(
            "{} of {attempts} at first sight, {met}",
            tier.first_sight_passed
        ),
    }
}
