//! Turns values into the text that the learner sees. Each view is ratatui's `Text`, laid out for a
//! given width, which `screen` draws as it is and a plain command prints through `ansi`.
//!
//! Views are pure functions: nothing here uses threads, files, the clock, the terminal or the store.

mod ansi;
pub mod attempt;
mod calls;
mod case;
pub mod code;
mod debrief;
mod diff;
mod difference;
mod doctor;
mod forecast;
mod grid;
mod import;
pub mod lesson;
pub mod list;
mod nodes;
mod overlay;
pub mod page;
pub mod progress;
pub mod quiz;
pub mod replies;
mod report;
pub mod sheet;
pub mod statement;
pub mod steps;
pub mod style;
#[cfg(test)]
mod tests;
mod today;
mod trace;
mod value;
pub mod verdict;
pub mod words;

pub use ansi::ansi;
pub use debrief::debrief;
pub use diff::unified_diff;
pub use doctor::{containment, toolchain_report};
pub use forecast::forecast;
pub use import::import_report;
pub use list::list;
pub use progress::{attempt_list, code_diff, draft_list, drill_stats, past_code, stats};
pub use report::{HtmlReport, is_html_report, past_code_for_report};
pub use statement::statement;
pub use today::today;
pub use trace::{trace_frame, trace_frames, trace_input};
pub use verdict::VerdictView;
