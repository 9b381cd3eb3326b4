//! The libraries that LeetCode provides: the real ones, which are downloaded only on request, and the two
//! stand-ins.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::support::{Home, Run};
use crate::terminal::Terminal;
use crate::toolchain::{install, installed, judge, provided, repository, skip};

const DRILL: &str = "contains-duplicate";
const WITH_LODASH: &str = "var containsDuplicate = (nums) => _.uniq(nums).length < nums.length;";
const WITH_SORTED_SET: &str =
    "def containsDuplicate(nums):\n    return len(SortedSet(nums)) < len(nums)\n";
const WITH_CRATES: &str = r#"use itertools::Itertools;
use rand::Rng;
impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        assert!(rand::thread_rng().gen_range(0..1) == 0 && regex::escape("+") == r"\+");
        !nums.iter().all_unique()
    }
}"#;
const WITH_GODS: &str = "func containsDuplicate(nums []int) bool {
	seen := hashset.New()
	for _, num := range nums {
		seen.Add(num)
	}
	return seen.Size() < len(nums)
}";

/// With an empty cache of its own.
fn uncached(home: &Home, args: &[&str]) -> Command {
    let mut command = home.command(args);
    command.env("ETUDE_CACHE", home.path("cache"));
    command
}

fn attempting(extension: &str, code: &str) -> Home {
    let home = Home::new();
    let opened = home.json(&["start", DRILL, "--lang", extension]);
    home.write(opened["path"].as_str().unwrap(), code);
    home
}

#[test]
fn a_missing_library_is_named_and_is_neither_downloaded_nor_a_failed_check() {
    for (extension, code, library) in [
        ("js", WITH_LODASH, "lodash"),
        ("rs", WITH_CRATES, "rand"),
        ("go", WITH_GODS, "gods"),
    ] {
        if installed(extension) {
            let home = attempting(extension, code);
            for _ in 0..2 {
                let run = Run::of(&mut uncached(&home, &["check"]));
                run.assert_refused(&[library, "etude doctor --install"]);
            }
            home.ok(&["giveup"]);
            assert_eq!(home.records().last().unwrap()["failed_checks"], 0);
        }
    }
}

#[test]
fn the_real_libraries_serve_once_they_are_installed() {
    for (extension, code) in [
        ("js", WITH_LODASH),
        ("py", WITH_SORTED_SET),
        ("rs", WITH_CRATES),
    ] {
        match install(extension) {
            Ok(()) => {
                let report = judge(&Home::new(), DRILL, extension, code);
                assert_eq!(report["verdict"], "pass", "{report}");
            }
            Err(why) => skip(&why),
        }
    }
}

#[test]
fn a_terminal_is_asked_and_the_command_goes_on_after_a_yes() {
    if !installed("js") || !crate::terminal::is_available() {
        return;
    }
    let home = attempting("js", WITH_LODASH);
    let line = "export ETUDE_CACHE=$PWD/cache; etude check; echo declined $?; etude check";
    let terminal = Terminal::run(&home, line);
    terminal.wait_for("for this code? [y/N]");
    terminal.keys(&["Enter"]).wait_for("declined 2\nDownload");
    terminal.keys(&["y", "Enter"]).wait_for("finished");
    assert_eq!(home.records().last().unwrap()["outcome"], "passed");
}

#[test]
fn the_screen_offers_the_download_and_then_checks() {
    if !installed("js") || !crate::terminal::is_available() {
        return;
    }
    let home = attempting("js", WITH_LODASH);
    home.ok(&["config", "language", "js"]);
    let terminal = Terminal::run(&home, "export ETUDE_CACHE=$PWD/cache; etude");
    terminal.wait_for("g give up");
    terminal.keys(&["c"]).wait_for("Download lodash");
    terminal.keys(&["y"]).wait_for("✓ Passed");
    assert_eq!(home.records().last().unwrap()["failed_checks"], 0);
}

/// A module proxy in a folder serves Debian's copy of `gods` under both of the pinned versions.
#[test]
fn gods_comes_from_the_module_proxy() {
    let source = provided("debian/usr/share/gocode/src/github.com/emirpasic/gods");
    let Some(source) = source.filter(|_| installed("go")) else {
        return;
    };
    let home = Home::new();
    for (suffix, version) in [("", "v1.18.1"), ("/v2", "v2.0.0-alpha")] {
        let module = format!("github.com/emirpasic/gods{suffix}");
        let (root, served) = (format!("{module}@{version}"), format!("proxy/{module}/@v"));
        for file in walkdir::WalkDir::new(&source).into_iter().flatten() {
            if file.path().extension().is_some_and(|it| it == "go") {
                let name = file.path().strip_prefix(&source).unwrap().display();
                let text = fs::read(file.path()).unwrap();
                home.write(&format!("{version}/{root}/{name}"), text);
            }
        }
        home.write(
            &format!("{served}/{version}.mod"),
            format!("module {module}\n"),
        );
        let info = format!(r#"{{"Version": "{version}"}}"#);
        home.write(&format!("{served}/{version}.info"), info);
        let zip = "import pathlib, sys, zipfile
with zipfile.ZipFile(sys.argv[1], 'w') as out:
    for file in pathlib.Path().rglob('*.go'): out.write(file)";
        let mut python = Command::new("python3");
        python.args(["-c", zip]).current_dir(home.path(version));
        let zipped = python.arg(home.path(&format!("{served}/{version}.zip")));
        assert_eq!(Run::of(zipped).code, 0);
    }
    let proxy = format!("file://{}", home.path("proxy").display());
    let mut doctor = uncached(&home, &["doctor", "--install", "go"]);
    let run = Run::of(doctor.env("GOPROXY", proxy).env("GOSUMDB", "off"));
    assert_eq!(run.code, 0, "{run:#?}");
    let imported = format!("import \"github.com/emirpasic/gods/sets/hashset\"\n{WITH_GODS}");
    for code in [WITH_GODS, &imported] {
        let file = home.write("attempt.go", code);
        let run = Run::of(&mut uncached(&home, &["--json", "judge", DRILL, &file]));
        let report: Value = serde_json::from_str(&run.stdout).expect(&run.stderr);
        assert_eq!(report["verdict"], "pass", "{report}");
    }
}

#[track_caller]
fn output_of(home: &Home, line: &str) -> String {
    let run = Run::of(
        Command::new("sh")
            .args(["-c", line])
            .current_dir(home.path("")),
    );
    assert!(run.code == 0 && !run.stdout.is_empty(), "{run:#?}");
    run.stdout
}

#[test]
fn the_stand_in_for_uthash_does_what_uthash_does() {
    let Some(real) = provided("debian/usr/include").filter(|_| installed("c")) else {
        return;
    };
    let (home, program) = (Home::new(), repository("tests/stand-ins/uthash.c"));
    let [ours, theirs] = [repository("src/lang/c"), real]
        .map(|headers| output_of(&home, &format!("cc -I {headers:?} {program:?} && ./a.out")));
    assert_eq!(ours, theirs);
}

#[test]
fn the_stand_in_for_pair_does_what_javafx_does() {
    let real = provided("debian/usr/share/java/javafx-base-11.jar");
    let Some(real) = real.filter(|_| installed("java")) else {
        return;
    };
    let home = Home::new();
    let read = |path| fs::read_to_string(repository(path)).unwrap();
    let program = read("tests/stand-ins/Pairs.java");
    home.write("Theirs.java", &program);
    let own_class = program.replace("import javafx.util.Pair;", "");
    home.write(
        "Ours.java",
        own_class + &read("src/lang/java/provided/Pair.java"),
    );
    assert_eq!(
        output_of(&home, "java Ours.java"),
        output_of(&home, &format!("java -cp {real:?} Theirs.java"))
    );
}
