//! The learner's day, which rolls over at 04:00 wherever they are.

use std::ops::{Add, Sub};

use chrono::NaiveDate;

use crate::record::Moment;

const ROLL_OVER_SECONDS: i64 = 4 * 3600;
const DAY_SECONDS: i64 = 24 * 3600;

/// The day that an instant belongs to, in the time zone where it happened.
pub fn day_of(moment: Moment) -> NaiveDate {
    Day::of(moment).date()
}

/// Days since 1970. Unlike a date, it is cheap to subtract and safe to add to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Day(i32);

impl Day {
    pub fn of(moment: Moment) -> Self {
        let local = moment.timestamp() + i64::from(moment.offset().local_minus_utc());
        Self((local - ROLL_OVER_SECONDS).div_euclid(DAY_SECONDS) as i32)
    }

    pub fn date(self) -> NaiveDate {
        let nearest = if self.0 < 0 {
            NaiveDate::MIN
        } else {
            NaiveDate::MAX
        };
        NaiveDate::from_epoch_days(self.0).unwrap_or(nearest)
    }

    pub fn before(self, days: i32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// The days since an earlier day, or 0 if a wrong clock has made that the later one.
    pub fn since(self, earlier: Self) -> u32 {
        (self - earlier).max(0) as u32
    }
}

/// Whether two instants fall on the same day or on consecutive days. A flight across the date line
/// skips a date, so it is enough that they do in either one's time zone.
pub(super) fn are_consecutive_days(earlier: Moment, later: Moment) -> bool {
    let near = |a, b| Day::of(b) - Day::of(a) <= 1;
    near(earlier, later)
        || near(earlier, later.with_timezone(earlier.offset()))
        || near(earlier.with_timezone(later.offset()), later)
}

impl From<NaiveDate> for Day {
    fn from(date: NaiveDate) -> Self {
        Self(date.to_epoch_days())
    }
}

impl Add<u32> for Day {
    type Output = Self;

    fn add(self, days: u32) -> Self {
        Self(self.0.saturating_add_unsigned(days))
    }
}

impl Sub for Day {
    type Output = i32;

    fn sub(self, other: Self) -> i32 {
        self.0.saturating_sub(other.0)
    }
}
