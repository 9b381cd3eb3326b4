//! What holds for the project as a whole: its map, its manual and its shell support.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::{Home, Run};
use crate::toolchain::{children, repository};

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match path.is_dir() {
        true => children(path)
            .iter()
            .flat_map(|child| rust_files(child))
            .collect(),
        false => Vec::from_iter(
            path.extension()
                .filter(|it| *it == "rs")
                .map(|_| path.to_owned()),
        ),
    }
}

#[test]
fn the_map_lists_every_module_and_imports_point_down_it() {
    let page = fs::read_to_string(repository("docs/architecture.md")).unwrap();
    let section = page
        .split("\n## ")
        .find(|section| section.starts_with("Map"))
        .unwrap();
    let map: Vec<&str> = section
        .lines()
        .filter_map(|line| line.strip_prefix("| `")?.split('`').next())
        .collect();
    let mut listed: Vec<PathBuf> = map
        .iter()
        .map(|module| repository("src").join(module))
        .collect();
    let modules = listed.clone();
    listed.sort();
    assert_eq!(listed, children(&repository("src")));

    for (index, module) in modules.iter().enumerate() {
        for file in rust_files(module) {
            let source = fs::read_to_string(&file).unwrap();
            assert!(
                !source.contains("crate::{"),
                "{file:?} hides its imports in braces"
            );
            for above in &modules[..index] {
                let import = format!("crate::{}", above.file_stem().unwrap().to_str().unwrap());
                assert!(!source.contains(&import), "{file:?} imports {import}");
            }
        }
    }
}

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
fn bash_completes_built_in_and_own_drills() {
    let home = Home::new();
    home.ok(&["new", "grid-own"]);
    let script = home.write("etude.bash", home.ok(&["completions", "bash"]));
    let ask = r#"source "$0"; COMP_WORDS=(etude start grid-); COMP_CWORD=2
        _etude etude grid- start; echo "${COMPREPLY[@]}""#;
    let offered = Run::of(Command::new("bash").args(["-c", ask, &script])).stdout;
    assert!(
        offered.contains("grid-bfs") && offered.contains("grid-own"),
        "{offered}"
    );
    assert!(!offered.contains("open-the-lock"), "{offered}");
}
