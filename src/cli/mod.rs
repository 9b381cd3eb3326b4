//! The command line: one file per family of commands.

mod attempt;
mod browse;
mod completions;
mod config;
mod context;
mod daily;
mod doctor;
mod import;
mod install;
mod interview;
mod judge;
mod known;
mod learn;
mod lists;
mod log;
mod manual;
mod new;
mod notes;
mod output;
mod plan;
mod progress;
mod restore;
mod revise;
mod run;
mod tools;
mod trace;
mod transfer;
mod verify;

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::process::MissingLibrary;

pub use context::Context;
pub use output::{print, print_json, print_usage_error, show, warn, width};

#[derive(Parser)]
#[command(bin_name = "etude", version, about, max_term_width = 100)]
#[command(after_help = "Examples:
  etude          today's practice, on the full screen
  etude next     or a command at a time: open today's first drill,
  etude check    and grade it")]
pub struct Cli {
    /// Print one JSON value and nothing else
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Option<Command>,
}

/// How a command ended, where etude itself did not fail.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Done,
    /// The code under test did not pass.
    NotPassed,
}

/// The help of the arguments that several commands take.
const DRILL: &str = "An id, a LeetCode number, a title or the start of one";
const ARGS: &str = "The input as LeetCode shows it, or one JSON value for each argument";
const LANG: &str = "The language to write in [default: the setting `language`]";

// A command's help, with its example, is on its arguments' struct.
#[derive(Subcommand)]
enum Command {
    Today(browse::Today),
    Next(attempt::Next),
    Start(attempt::Start),
    Check(attempt::Check),
    Run(run::Run),
    Done(attempt::Done),
    Hint(attempt::Hint),
    Learn(learn::Learn),
    Giveup(attempt::Giveup),
    Skip(attempt::Skip),
    Rate(revise::Rate),
    Undo(revise::Undo),
    Redo(revise::Redo),
    Plan(plan::Plan),
    Quiz(learn::Quiz),
    Interview(interview::Interview),
    Known(known::Known),
    Suspend(plan::Suspend),
    Unsuspend(plan::Unsuspend),
    List(lists::List),
    Lists(lists::Lists),
    Show(browse::Show),
    Solution(learn::Solution),
    Stub(judge::Stub),
    Judge(judge::Judge),
    Solve(judge::Solve),
    Trace(trace::Trace),
    Note(notes::Note),
    Sheet(notes::Sheet),
    Stats(progress::Stats),
    Log(log::Log),
    Report(progress::Report),
    Export(transfer::Export),
    Import(transfer::Import),
    Sync(transfer::Sync),
    Restore(restore::Restore),
    New(new::New),
    Verify(verify::Verify),
    Config(config::Config),
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
    Man(manual::Manual),
    #[command(name = "__answer", hide = true)]
    Answer(judge::Answer),
}

impl Exit {
    fn passed_if(passed: bool) -> Self {
        if passed { Self::Done } else { Self::NotPassed }
    }
}

impl Cli {
    pub fn run(self) -> Result<Exit> {
        let json = self.json;
        self.dispatch()
            .or_else(|error| match error.is::<MissingLibrary>() {
                true => Context::load(json)?.offer_to_install(error),
                false => Err(error),
            })
    }

    fn dispatch(self) -> Result<Exit> {
        let context = || Context::load(self.json);
        let Some(command) = self.command else {
            if !self.json && output::is_interactive() {
                return daily::run(context()?);
            }
            return browse::Today::default().run(&context()?);
        };
        match command {
            Command::Today(command) => command.run(&context()?),
            Command::Next(command) => command.run(&context()?),
            Command::Start(command) => command.run(&context()?),
            Command::Check(command) => command.run(&context()?),
            Command::Run(command) => command.run(&context()?),
            Command::Note(command) => command.run(&context()?),
            Command::Sheet(command) => command.run(&context()?),
            Command::Done(command) => command.run(&context()?),
            Command::Hint(command) => command.run(&context()?),
            Command::Learn(command) => command.run(&context()?),
            Command::Quiz(command) => command.run(&context()?),
            Command::Giveup(command) => command.run(&context()?),
            Command::Skip(command) => command.run(&context()?),
            Command::Rate(command) => command.run(&context()?),
            Command::Undo(command) => command.run(&context()?),
            Command::Redo(command) => command.run(&context()?),
            Command::Plan(command) => command.run(&context()?),
            Command::Interview(command) => command.run(&context()?),
            Command::Known(command) => command.run(&context()?),
            Command::Suspend(command) => command.run(&context()?),
            Command::Unsuspend(command) => command.run(&context()?),
            Command::List(command) => command.run(&context()?),
            Command::Lists(command) => command.run(&context()?),
            Command::Show(command) => command.run(&context()?),
            Command::Solution(command) => command.run(&context()?),
            Command::Stub(command) => command.run(&context()?),
            Command::Judge(command) => command.run(&context()?),
            Command::Solve(command) => command.run(&context()?),
            Command::New(command) => command.run(&context()?),
            Command::Trace(command) => command.run(&context()?),
            Command::Verify(command) => command.run(&context()?),
            Command::Doctor(command) => command.run(&context()?),
            Command::Completions(command) => command.run(&context()?),
            Command::Man(command) => command.run(&context()?),
            Command::Answer(command) => command.run(),
            Command::Stats(command) => command.run(&context()?),
            Command::Log(command) => command.run(&context()?),
            Command::Report(command) => command.run(&context()?),
            Command::Export(command) => command.run(&context()?),
            Command::Import(command) => command.run(&context()?),
            Command::Sync(command) => command.run(&context()?),
            Command::Restore(command) => command.run(&context()?),
            // It repairs a broken config.toml, so it cannot start by loading one.
            Command::Config(command) => command.run(&context::folders()?, self.json),
        }
    }
}

fn public(etude: &clap::Command) -> impl Iterator<Item = &clap::Command> {
    let commands = etude.get_subcommands();
    commands.filter(|command| !command.is_hide_set())
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use clap::{CommandFactory, Parser};

    use super::Cli;

    #[test]
    fn every_command_and_argument_is_explained_and_has_an_example() {
        Cli::command().debug_assert();
        for command in Cli::command().get_subcommands() {
            let name = command.get_name();
            let example = command.get_after_help().map(ToString::to_string);
            let shown = example.is_some_and(|text| text.contains(&format!("etude {name}")));
            let mut arguments = command.get_arguments();
            let explained = shown
                && command.get_about().is_some()
                && arguments.all(|argument| argument.get_help().is_some());
            assert!(explained || command.is_hide_set(), "{name}");
        }
    }

    #[test]
    fn every_example_in_the_help_and_the_manual_parses() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let docs = fs::read_dir(root.join("docs")).unwrap();
        let pages = docs
            .map(|page| page.unwrap().path())
            .chain([root.join("README.md")]);
        let mut texts = Vec::new();
        for page in pages.map(|page| fs::read_to_string(page).unwrap_or_default()) {
            let blocks = page
                .split("```sh")
                .skip(1)
                .flat_map(|rest| rest.split("```").next());
            texts.extend(blocks.map(str::to_owned));
        }
        let etude = Cli::command();
        let helps = etude.get_subcommands().flat_map(|it| it.get_after_help());
        texts.extend(helps.map(ToString::to_string));
        let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim);
        let examples = Vec::from_iter(lines.filter(|line| line.starts_with("etude")));
        assert!(examples.len() > 60);
        for example in examples {
            let ends = ["  ", " >", " |"].map(|end| example.find(end).unwrap_or(example.len()));
            let words = shlex::split(&example[..ends.into_iter().min().unwrap()]).unwrap();
            assert!(Cli::try_parse_from(words).is_ok(), "{example}");
        }
    }
}
