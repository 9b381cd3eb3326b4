//! Each language: conformance, the habits of real solutions, and accidents.

pub mod accidents;
mod java;
mod python;
mod rust;
