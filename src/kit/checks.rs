//! Helpers for `valid` and `check`. Their messages are for the learner.

use crate::drill::Validity;

/// `rule` is worded as what must hold: "there is exactly one start".
pub fn require(holds: bool, rule: &str) -> Validity {
    if holds {
        Ok(())
    } else {
        Err(format!("it must hold that {rule}"))
    }
}

pub fn all_distinct<T: Ord>(what: &str, values: impl IntoIterator<Item = T>) -> Validity {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort_unstable();
    require(
        values.windows(2).all(|pair| pair[0] != pair[1]),
        &format!("{what} are distinct"),
    )
}
