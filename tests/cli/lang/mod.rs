//! Each language: conformance, the habits of real solutions, and accidents.

mod accidents;
mod python;
