//! An attempt's time at work, which is measured from the learner's activity: saves, checks and keys.

use chrono::TimeDelta;

use crate::record::Moment;
use crate::store::AttemptState;

/// A gap in activity up to this long counts as thinking, however short the drill.
const MAX_THINKING_TIME: TimeDelta = TimeDelta::minutes(15);

/// Counts the time since the last activity, unless the learner was away for it.
pub fn tick(attempt: &mut AttemptState, par_minutes: u32, now: Moment) {
    if !attempt.paused {
        let gap = now - attempt.active_at;
        if is_absence(gap, par_minutes) {
            attempt.away = true;
        } else {
            // A clock that was set back adds nothing.
            attempt.milliseconds += u64::try_from(gap.num_milliseconds()).unwrap_or(0);
        }
    }
    attempt.active_at = now;
}

/// Counts a save as activity at `at`, the file's modification time, since no screen may have been
/// watching when it happened.
pub fn record_save(attempt: &mut AttemptState, par_minutes: u32, at: Option<Moment>, now: Moment) {
    // Nobody knows how long work done during a pause took, so it counts as time away.
    attempt.away |= attempt.paused;
    if let Some(at) = at.filter(|&at| attempt.active_at < at && at < now) {
        tick(attempt, par_minutes, at);
    }
}

pub fn seconds(attempt: &AttemptState) -> u32 {
    u32::try_from(attempt.milliseconds / 1000).unwrap_or(u32::MAX)
}

fn is_absence(gap: TimeDelta, par_minutes: u32) -> bool {
    gap > MAX_THINKING_TIME && gap > TimeDelta::minutes(2 * i64::from(par_minutes))
}
