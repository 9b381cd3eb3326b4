//! The full-screen programs, and the parts that they share.
//!
//! The programs are `daily`, `interview`, `options`, the `QuizRound` and the trace `Stepper`. Each has one loop that
//! draws, waits for the next `ScreenEvent` and handles it. The text that they draw comes mostly
//! from `view`, and every change to an attempt is a call to `practice`.

mod body;
mod checker;
mod chrome;
pub mod daily;
mod editor;
mod event;
pub mod interview;
mod layout;
mod line_input;
mod notifier;
pub mod options;
mod quiz;
mod reading;
mod setup;
mod stepper;
mod terminal;
mod watcher;

pub use quiz::QuizRound;
pub use setup::ScreenSetup;
pub use stepper::{Stepper, Traced};
pub use terminal::Screen;

use body::{Body, BodySize, position_after_key};
use checker::{Cases, CheckRequest, Checker, FinishedCheck, Trigger};
use chrome::Chrome;
use editor::Editor;
use event::{Key, ScreenEvent};
use line_input::{LineInput, Typed};
