//! What other users of the machine can read, and what a mock interview gives away.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use crate::support::Home;
use crate::toolchain::children;

fn with_contents(path: &Path) -> Vec<PathBuf> {
    let inside = if path.is_dir() {
        children(path)
    } else {
        Vec::new()
    };
    let inside = inside.into_iter().flat_map(|child| with_contents(&child));
    inside.chain([path.to_owned()]).collect()
}

#[test]
fn the_learners_files_are_private_and_old_ones_are_made_so() {
    let home = Home::new();
    home.ok(&["start", "two-sum", "--lang", "rust"]);
    home.ok(&["giveup"]);
    let files = ["etude.db", "backups", "scratch"].map(|name| with_contents(&home.path(name)));
    let files = files.concat();
    let mode = |file: &PathBuf| fs::metadata(file).unwrap().permissions().mode();
    let open_to_others = || Vec::from_iter(files.iter().filter(|file| mode(file) & 0o077 != 0));
    assert!(
        files.len() > 6 && open_to_others().is_empty(),
        "{:?}",
        open_to_others()
    );

    let outside = PathBuf::from(home.write("notes", ""));
    std::os::unix::fs::symlink(&outside, home.path("scratch/link")).unwrap();
    for file in files.iter().chain([&outside]) {
        fs::set_permissions(file, Permissions::from_mode(mode(file) | 0o044)).unwrap();
    }
    home.ok(&["today"]);
    assert!(open_to_others().is_empty(), "{:?}", open_to_others());
    assert_eq!(mode(&outside) & 0o044, 0o044);
}

#[test]
fn no_command_names_the_drill_of_a_mock_interview() {
    let home = Home::new();
    // The day's list must not happen to hold the mock's problem.
    home.write("config.toml", "language = 'python'\nfocus = ['bits']");
    let path = home.json(&["interview", "--topic", "trees"])["path"].clone();
    let mut shown = String::new();
    for command in ["today", "next", "check", "hint", "skip", "interview"] {
        for args in [&[command][..], &[command, "--json"]] {
            let run = home.run(args);
            shown += &(run.stdout + &run.stderr);
        }
    }
    assert_eq!(home.json(&["next"])["path"], path);
    assert_eq!(home.json(&["today"])["interview"], true);
    let drill = home.json(&["giveup"])["drill"].clone();
    assert!(!shown.contains(drill.as_str().unwrap()), "{shown}");
}
