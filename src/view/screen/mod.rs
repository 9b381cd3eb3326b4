//! The parts of any full-screen program: the terminal, one stream of events, the layout, the
//! learner's editor, a watch on the scratch file and grading in the background.

mod body;
mod editor;
mod event;
mod grader;
mod scene;
mod setup;
mod terminal;
mod watch;

pub use body::{Body, Room, moved};
pub use editor::Editor;
pub use event::{Event, Key};
pub use grader::Grader;
pub use scene::Scene;
pub use setup::Setup;
pub use terminal::Screen;
