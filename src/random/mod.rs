//! Seeded random numbers, and the recorded choices by which a failing input is shrunk.

mod choices;
mod draw;
mod rng;

pub use choices::Choices;
pub use draw::Draw;
pub use rng::{Rng, Scale};
