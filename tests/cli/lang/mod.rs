//! Each language: conformance, the habits of real solutions, and accidents.

pub mod accidents;
mod python;
mod rust;
