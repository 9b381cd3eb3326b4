//! The few styles that etude uses, by meaning.
//!
//! They come from the terminal's own palette, and leave out yellow and blue, which vanish on light
//! and on dark backgrounds. No meaning rests on a style alone.

use ratatui::style::Style;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dim();
pub const GOOD: Style = Style::new().green();
pub const BAD: Style = Style::new().red();
/// Worth a look, but no failure.
pub const NOTICE: Style = Style::new().magenta();
/// Code, keys and whatever else can be typed.
pub const ACCENT: Style = Style::new().cyan();
