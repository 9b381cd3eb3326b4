//! All that the learner sees. Each view is ratatui's `Text`, laid out for a given width, which the
//! practice screen draws as it is and a plain command prints through `ansi`.

mod ansi;
mod attempt;
mod calls;
mod case;
mod code;
pub mod daily;
mod difference;
mod doctor;
mod forecast;
mod grid;
pub mod interview;
mod list;
mod nodes;
mod page;
mod progress;
pub mod replies;
mod report;
pub mod screen;
mod statement;
mod stepper;
mod style;
#[cfg(test)]
mod tests;
mod today;
mod trace;
mod value;
mod verdict;
pub mod words;

pub use ansi::ansi;
pub use doctor::{checkup, containment};
pub use forecast::forecast;
pub use list::list;
pub use progress::{attempt_list, code_diff, draft_list, drill_stats, past_code, stats};
pub use report::{Report, past_code_for_report};
pub use statement::statement;
pub use stepper::Stepper;
pub use today::today;
pub use trace::{trace_frame, trace_input};
pub use verdict::verdict;
