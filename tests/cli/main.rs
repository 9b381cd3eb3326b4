//! Tests of the built program. They share one binary, since each binary costs a link.

mod config;
mod support;
