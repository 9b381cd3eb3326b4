//! `doctor`, and how toolchains are found and their caches kept.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::{Home, Run};
use crate::toolchain::{children, home_with_every_kind, installed, repository};

pub fn script(home: &Home, name: &str, body: &str) -> String {
    // Written by a child: a test that forked while this one held the file would make it unrunnable.
    let path = home.path(name);
    let draft = home.write(&format!("{name}.txt"), format!("#!/bin/sh\n{body}\n"));
    assert!(
        Command::new("cp")
            .arg(draft)
            .arg(&path)
            .status()
            .unwrap()
            .success()
    );
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path.to_str().unwrap().to_owned()
}

pub fn real_python() -> String {
    let probe = Run::of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"]));
    probe.stdout.trim().to_owned()
}

/// With nothing on `PATH`, only the commands in the config are found.
fn doctor(home: &Home, flags: &[&str]) -> Run {
    Run::of(
        home.command(&["doctor"])
            .args(flags)
            .env("PATH", home.path("nothing")),
    )
}

#[test]
fn it_tells_working_missing_and_broken_toolchains_apart() {
    if !installed("py") {
        return;
    }
    let home = Home::new();
    let liar = script(&home, "javac", "echo javac 99");
    home.ok(&["config", "commands.python", &real_python()]);
    home.ok(&["config", "commands.java", &liar]);

    let run = doctor(&home, &["--json"]);
    assert_eq!(run.code, 0, "{run:#?}");
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let of = |name: &str| {
        let mut languages = report["languages"].as_array().unwrap().iter();
        languages.find(|each| each["language"] == name).unwrap()
    };
    let (python, rust, java) = (of("python"), of("rust"), of("java"));
    assert_eq!(
        (&python["status"], &python["program"]),
        (&json!("ok"), &json!(real_python()))
    );
    assert!(python["version"].as_str().unwrap().starts_with("Python 3."));
    assert_eq!(
        (&rust["status"], &rust["program"]),
        (&json!("missing"), &Value::Null)
    );
    assert!(rust["message"].as_str().unwrap().contains("rustup.rs"));
    assert_eq!(
        (&java["status"], &java["version"]),
        (&json!("broken"), &json!("javac 99"))
    );
    let linux = cfg!(target_os = "linux");
    assert_eq!(
        report["contained"],
        json!({"files": linux, "network": linux})
    );

    home.ok(&["config", "language", "java"]);
    doctor(&home, &["--json"]).assert_refused(&["your language, Java", "install a JDK"]);
    let run = doctor(&home, &[]);
    assert_eq!(run.code, 2, "{run:#?}");
    for words in [
        "ok       Python",
        "missing  Rust",
        "BROKEN   Java",
        "graded code",
    ] {
        assert!(run.stdout.contains(words), "{run:#?}");
    }
}

#[test]
fn a_machine_without_any_language_is_told_what_to_install() {
    doctor(&Home::new(), &["--json"]).assert_refused(&["no language works", "install Python"]);
}

#[test]
fn racing_cold_runs_share_one_cache_and_a_damaged_one_heals() {
    for extension in ["py", "java"]
        .into_iter()
        .filter(|extension| installed(extension))
    {
        let home = home_with_every_kind();
        let cache = home.path("my \"own\" café's: cache");
        let file = repository(&format!("tests/conformance/trees/solution.{extension}"));
        let judge = || {
            let mut command = home.command(&["judge", "trees", file.to_str().unwrap()]);
            command
                .env("ETUDE_CACHE", &cache)
                .stdout(Stdio::piped())
                .stderr(Stdio::piped());
            command.spawn().unwrap()
        };
        let passes = |run: std::process::Child| {
            let output = run.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
        };
        [judge(), judge()].into_iter().for_each(passes);

        let mut folders = children(&cache);
        folders.retain(|path| path.is_dir());
        let files = folders.iter().flat_map(|folder| children(folder));
        let files: Vec<PathBuf> = files.filter(|file| !file.ends_with(".seal")).collect();
        assert!(!files.is_empty());
        for file in &files {
            fs::remove_file(file).unwrap();
            fs::write(file, "damaged").unwrap();
        }
        passes(judge());
        assert!(
            files
                .iter()
                .all(|file| fs::read(file).unwrap() != b"damaged")
        );
    }
}
