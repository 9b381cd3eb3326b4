//! What holds for the project as a whole: its map, its manual and its shell support.

mod imports;
mod source;

use std::fs;
use std::process::Command;

use crate::support::{Home, Run, attempt_lines};
use crate::toolchain::{repository, skip};

#[test]
fn the_manual_and_the_man_page_have_every_command() {
    let home = Home::new();
    let (help, man) = (home.ok(&["--help"]), home.ok(&["man"]));
    let manual = fs::read_to_string(repository("docs/commands.md")).unwrap();
    let listing = help
        .split("Commands:\n")
        .nth(1)
        .unwrap()
        .split("\n\n")
        .next()
        .unwrap();
    let rows = listing.lines().filter(|line| !line.starts_with("   "));
    let commands: Vec<&str> = rows
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(commands.len() > 30);
    for command in commands.into_iter().filter(|command| *command != "help") {
        assert!(manual.contains(&format!("| `{command}")), "{command}");
        assert!(
            man.contains(&format!("ETUDE {}", command.to_uppercase())),
            "{command}"
        );
    }
}

#[test]
fn the_manuals_whole_problem_is_the_real_one() {
    let read = |path: &str| fs::read_to_string(repository(path)).unwrap();
    let manual = read("docs/drills.md");
    for file in ["drill.toml", "cases.rs"] {
        let real = read(&format!(
            "drills/lists/remove-nth-node-from-end-of-list/{file}"
        ));
        assert!(manual.contains(&format!("\n{real}```")), "{file}");
    }
}

#[test]
fn each_shell_completes_built_in_and_own_drills() {
    let home = Home::new();
    home.ok(&["new", "grid-own"]);
    let bash = r#"source "$0"; COMP_WORDS=(etude $1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        $(complete -p etude | grep -o '_etude[a-z_]*') etude "${COMP_WORDS[@]: -1}" x
        echo "${COMPREPLY[@]}""#;
    let fish = r#"source $argv[1]; complete -C "etude $argv[2]""#;
    for (shell, ask) in [("bash", bash), ("fish", fish)] {
        if which::which(shell).is_err() {
            return skip(&format!("{shell} is not on PATH"));
        }
        let script = home.write("script", home.ok(&["completions", shell]));
        let offered = |line| {
            let mut command = Command::new(shell);
            Run::of(
                command
                    .args(["-c", ask, &script, line])
                    .env("HOME", home.path("")),
            )
            .stdout
        };
        let drills = offered("start grid-");
        assert!(
            drills.contains("grid-bfs") && drills.contains("grid-own"),
            "{shell}: {drills}"
        );
        assert!(!drills.contains("open-the-lock"), "{shell}: {drills}");
        assert!(offered("config lang").contains("language"), "{shell}");
        assert!(
            !offered("judge two-sum grid-").contains("grid-bfs"),
            "{shell}"
        );
    }
}

#[test]
fn output_into_a_closed_pipe_ends_quietly() {
    let home = Home::new();
    home.import(attempt_lines("a", 50));
    let lines = "--help,today,list,list --json,show 864,learn 864,solution 864,stub 864,trace 864,\
        plan,stats,log,log --json,log --show,export,export --format csv,config,man,completions zsh";
    for line in lines.split(',') {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        home.write("config.toml", "language = 'python'");
        let run = Run::of(
            home.command(&Vec::from_iter(line.split(' ')))
                .stdout(writer),
        );
        assert_eq!((run.code, &*run.stderr), (0, ""), "{line}");
    }
}
