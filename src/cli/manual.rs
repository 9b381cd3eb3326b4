//! `etude man`.

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold};
use serde_json::json;

use super::{Cli, Context, Exit, public};

/// Print the manual page
#[derive(Args)]
#[command(after_help = "Example:\n  etude man | man -l -")]
pub struct Manual;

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
            // The options that every command takes are described once, in `manual.roff`.
            let is_common = |id: &str| ["json", "help"].contains(&id);
            let mut command =
                command
                    .clone()
                    .mut_args(|arg| match is_common(arg.get_id().as_str()) {
                        true => arg.hide(true),
                        false => arg,
                    });
            let usage = command.render_usage().to_string().replace("Usage: ", "");
            let (man, mut part) = (Man::new(command.clone()), Vec::new());
            Roff::new().text([bold(usage)]).to_writer(&mut part)?;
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
