//! `completions` and `man`.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command, CommandFactory};
use clap_complete::Shell;
use clap_mangen::Man;
use serde_json::json;

use super::{Cli, Context, Exit};
use crate::lang;

/// Print a completion script that knows the drills
#[derive(Args)]
#[command(after_help = "Example:\n  source <(etude completions bash)")]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Examples:
  etude man | man -l -
  etude man > /usr/local/share/man/man1/etude.1")]
pub struct Manual {}

impl Completions {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let catalogue = context.catalogue();
        let ids = Vec::from_iter(catalogue.drills().iter().map(|drill| drill.id.clone()));
        let topics = Vec::from_iter(catalogue.topics().into_iter().map(str::to_owned));
        let languages = Vec::from_iter(lang::names().map(str::to_owned));
        // clap keeps names for the life of the program, which ends with this command.
        let [ids, topics, languages] = [ids, topics, languages].map(|names| &*names.leak());
        let offer = |arg: Arg| {
            let names = match arg.get_id().as_str() {
                "drill" | "drills" => ids,
                "topic" => topics,
                "lang" => languages,
                _ => return arg,
            };
            arg.value_parser(PossibleValuesParser::new(names.iter().map(String::as_str)))
        };
        let etude = Cli::command();
        let mut command = Command::new("etude")
            .version(env!("CARGO_PKG_VERSION"))
            .args(etude.get_arguments())
            .subcommands(public(&etude).map(|command| command.clone().mut_args(offer)));
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "etude", &mut script);
        let script = String::from_utf8(script)?;
        context.answer(&json!({"script": script}), || script.clone())
    }
}

impl Manual {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut etude = Cli::command().disable_help_subcommand(true);
        etude.build();
        let (man, mut page) = (Man::new(etude.clone()), Vec::new());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        let mut page = String::from_utf8(page)? + include_str!("manual.roff");
        for command in public(&etude) {
            let (man, mut part) = (Man::new(command.clone()), Vec::new());
            man.render_synopsis_section(&mut part)?;
            man.render_description_section(&mut part)?;
            man.render_options_section(&mut part)?;
            man.render_extra_section(&mut part)?;
            page += &format!(".SH \"ETUDE {}\"\n", command.get_name().to_uppercase());
            for line in String::from_utf8(part)?.lines() {
                page += if line.starts_with(".SH ") {
                    ".PP"
                } else {
                    line
                };
                page.push('\n');
            }
        }
        context.answer(&json!({"page": page}), || page.clone())
    }
}

fn public(etude: &Command) -> impl Iterator<Item = &Command> {
    etude
        .get_subcommands()
        .filter(|command| !command.is_hide_set())
}
