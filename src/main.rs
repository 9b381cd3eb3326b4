//! Spaced practice of interview algorithms, graded in your own editor and language.

mod atomic;
mod catalogue;
mod cli;
mod config;
mod drill;
#[cfg(test)]
mod fuzz;
mod grade;
mod import;
mod judge;
mod kit;
mod lang;
mod level;
mod lists;
mod practice;
mod private;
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
    let command_line = match cli::Cli::try_parse() {
        Ok(command_line) => command_line,
        Err(error) if error.use_stderr() => {
            cli::print_usage_error(&error);
            return ExitCode::from(2);
        }
        Err(help_or_version) => help_or_version.exit(),
    };
    match process::ulimit::catch_file_size_signal().and_then(|()| command_line.run()) {
        Ok(cli::Exit::Done) => ExitCode::SUCCESS,
        Ok(cli::Exit::NotPassed) => ExitCode::from(1),
        Err(error) => {
            cli::warn(format_args!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
