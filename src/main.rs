//! Spaced practice of interview algorithms, graded in your own editor and language.

mod atomic;
mod catalogue;
mod cli;
mod config;
mod drill;
#[cfg(test)]
mod fuzz;
mod grade;
mod judge;
mod kit;
mod lang;
mod practice;
mod process;
mod random;
mod record;
mod schedule;
mod screen;
mod store;
mod text;
mod verify;
mod view;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(cli::Exit::Done) => ExitCode::SUCCESS,
        Ok(cli::Exit::NotPassed) => ExitCode::from(1),
        Err(error) => {
            cli::warn(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
