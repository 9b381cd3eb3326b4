//! `etude completions`.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command, CommandFactory};
use clap_complete::Shell;
use serde_json::json;

use super::{Cli, Context, Exit, public};
use crate::catalogue::Primer;
use crate::config::Key;
use crate::lang;

/// clap's script offers a command's words at every position, even where a file or a value belongs.
const BASH_ADDITION: &str = r#"
_etude_by_place() {
    case "${COMP_WORDS[1]} $COMP_CWORD $2" in
        "judge 3 "[^-]* | "judge 3 " | "config 3 "[^-]* | "config 3 ") COMPREPLY=() ;;
        *) _etude "$@" ;;
    esac
}
complete -F _etude_by_place -o bashdefault -o default etude
"#;

/// Print a completion script that knows the drills
#[derive(Args)]
#[command(after_help = "Examples:
  source <(etude completions bash)
  etude completions fish | source")]
pub struct Completions {
    /// The shell to write it for
    shell: Shell,
}

impl Completions {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut etude = commands_with_values(context);
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut etude, "etude", &mut script);
        let mut script = String::from_utf8(script)?;
        match self.shell {
            Shell::Bash => script += BASH_ADDITION,
            Shell::Fish => script.extend(etude.get_subcommands().filter_map(fish_addition)),
            _ => {}
        }
        context.answer(&json!({"script": script}), || script.clone())
    }
}

/// The public commands, with the names that their arguments take.
fn commands_with_values(context: &Context) -> Command {
    let catalogue = context.catalogue();
    let ids = Vec::from_iter(catalogue.drills().iter().map(|drill| drill.id.clone()));
    let topics = Vec::from_iter(catalogue.topics().into_iter().map(str::to_owned));
    let languages = Vec::from_iter(lang::names().map(str::to_owned));
    let keys = Vec::from_iter(Key::all().map(|key| key.to_string()));
    // clap needs static strings. Leaking them is harmless, since the program ends with this command.
    let lessons = Vec::from_iter(ids.iter().cloned().chain(Primer::ids().map(str::to_owned)));
    let [ids, lessons, topics, languages, keys] =
        [ids, lessons, topics, languages, keys].map(|names| &*names.leak());
    let add_values = |arg: Arg| {
        let names = match arg.get_id().as_str() {
            "drill" | "drills" => ids,
            "lesson" => lessons,
            "topic" => topics,
            "lang" => languages,
            "key" => keys,
            _ => return arg,
        };
        arg.value_parser(PossibleValuesParser::new(names.iter().map(String::as_str)))
    };
    let etude = Cli::command();
    Command::new("etude")
        .version(env!("CARGO_PKG_VERSION"))
        .args(etude.get_arguments())
        .subcommands(public(&etude).map(|command| command.clone().mut_args(add_values)))
}

/// clap's script completes no positional arguments.
fn fish_addition(command: &Command) -> Option<String> {
    let values = command.get_positionals().next()?.get_possible_values();
    let words = Vec::from_iter(values.iter().map(|value| value.get_name())).join(" ");
    let is_here = format!("__fish_etude_using_subcommand {}", command.get_name());
    let condition = format!("{is_here}; and __fish_is_nth_token 2");
    (!words.is_empty()).then(|| format!("complete -c etude -n '{condition}' -f -a '{words}'\n"))
}
