//! Each language: conformance, the habits of real solutions, and accidents.

mod accepted;
pub mod accidents;
mod c;
mod cpp;
mod go;
mod java;
mod javascript;
mod libraries;
mod machine;
mod native;
mod nodes;
mod python;
mod rust;
mod typescript;
