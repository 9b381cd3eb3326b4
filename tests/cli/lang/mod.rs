//! Each language: conformance, the habits of real solutions, and accidents.

pub mod accidents;
mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod machine;
mod native;
mod python;
mod rust;
