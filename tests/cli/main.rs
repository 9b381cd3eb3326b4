//! Tests of the built program. They share one binary, since each binary costs a link.

mod config;
mod constraints;
mod controls;
mod corpus;
mod damage;
mod doctor;
mod durability;
mod judge;
mod lang;
mod lists;
mod mistakes;
mod own;
mod plan;
mod practice;
mod privacy;
mod progress;
mod project;
mod screen;
mod search;
mod settings;
mod support;
mod sync;
mod terminal;
mod toolchain;
mod transfer;
mod verify;
