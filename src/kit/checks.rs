//! The checks from which a drill states its limits.

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::drill::Validity;

/// `rule` is worded as what must hold: "there is exactly one start".
pub fn require(holds: bool, rule: &str) -> Validity {
    if holds {
        Ok(())
    } else {
        Err(format!("it must hold that {rule}"))
    }
}

pub fn within<T: PartialOrd + Display>(what: &str, value: T, limit: RangeInclusive<T>) -> Validity {
    if limit.contains(&value) {
        return Ok(());
    }
    let (low, high) = limit.into_inner();
    Err(format!(
        "{what} is {value}, but the limit is {low} to {high}"
    ))
}

pub fn all_within<'a>(
    what: &str,
    values: impl IntoIterator<Item = &'a i32>,
    limit: RangeInclusive<i32>,
) -> Validity {
    values
        .into_iter()
        .try_for_each(|&value| within(what, value, limit.clone()))
}

pub fn spelled_with(what: &str, text: &str, alphabet: &str) -> Validity {
    match text.chars().find(|&letter| !alphabet.contains(letter)) {
        Some(letter) => Err(format!(
            "{what} holds {letter:?}, but may hold only {alphabet}"
        )),
        None => Ok(()),
    }
}

/// Checks that rows of these lengths form a rectangle within the limits.
pub fn rectangle(
    row_lengths: impl IntoIterator<Item = usize>,
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
) -> Validity {
    let lengths: Vec<usize> = row_lengths.into_iter().collect();
    within("the number of rows", lengths.len(), rows)?;
    require(
        lengths.windows(2).all(|pair| pair[0] == pair[1]),
        "all rows have one length",
    )?;
    lengths.first().map_or(Ok(()), |&length| {
        within("the number of columns", length, columns)
    })
}

pub fn all_distinct<T: Ord>(what: &str, values: impl IntoIterator<Item = T>) -> Validity {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort_unstable();
    require(
        values.windows(2).all(|pair| pair[0] != pair[1]),
        &format!("{what} are distinct"),
    )
}
