//! The accidents that every language must survive, and what each must lead to.
//!
//! Each is a solution to `int-extremes` that goes astray only when `a` is 0. The line to blame,
//! if any, holds the word HERE.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::Run;
use crate::toolchain::{home_with_every_kind, installed};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Accident {
    EndlessLoop,
    EndlessSleep,
    EndlessQueue,
    EndlessRecursion,
    EndlessPrints,
    /// 100,000 frames, and then the right answer.
    DeepRecursion,
    /// A million lines, and then the right answer.
    ManyPrints,
    /// Prints `a` in every case, and crashes in the last.
    PrintsThenCrashes,
    OutOfBounds,
    ReadsInput,
    ExitsMidway,
    /// Starts `sleep 600`.
    LeavesChild,
    /// Tries to make a file at the path ESCAPED, and ignores a refusal.
    WritesOutside,
    /// Gives a wrong answer if it can listen on a port of 127.0.0.1.
    OpensSocket,
    SyntaxError,
    MisnamedFunction,
}

impl Accident {
    fn verdict(self) -> &'static str {
        match self {
            Self::EndlessLoop | Self::EndlessSleep => "time_limit",
            Self::EndlessQueue => "memory_limit",
            Self::EndlessPrints => "output_limit",
            Self::EndlessRecursion
            | Self::PrintsThenCrashes
            | Self::OutOfBounds
            | Self::ExitsMidway => "runtime_error",
            Self::SyntaxError | Self::MisnamedFunction => "compile_error",
            _ => "pass",
        }
    }
}

pub fn survives(extension: &str, accidents: &[(Accident, String)]) {
    if !installed(extension) {
        return;
    }
    for (accident, code) in accidents {
        let contained = matches!(accident, Accident::WritesOutside | Accident::OpensSocket);
        if !contained || cfg!(target_os = "linux") {
            survives_one(extension, *accident, code);
        }
    }
}

fn survives_one(extension: &str, accident: Accident, code: &str) {
    let home = home_with_every_kind();
    let name = format!("my \"first\" café's try.{extension}");
    let file = home.write(&name, code);
    let temp = home.path("temp é");
    fs::create_dir(&temp).unwrap();
    let mut command = home.command(&["--json", "judge", "int-extremes", &file]);
    let escaped = home.path("escaped");
    let code = code.replace("ESCAPED", escaped.to_str().unwrap());
    home.write(&name, &code);
    let run = Run::of(command.env("TMPDIR", &temp));
    let context = format!("{accident:?}: {run:#?}");

    let report: Value = serde_json::from_str(&run.stdout).expect(&context);
    let (failure, message) = (&report["failure"], report["message"].as_str().unwrap());
    assert_eq!(report["verdict"], accident.verdict(), "{context}");
    if !matches!(accident.verdict(), "pass" | "compile_error") {
        assert_eq!(
            (&failure["args"], &report["passed"]),
            (&json!([0, 0]), &json!(2)),
            "{context}"
        );
    }
    if let Some(index) = code.lines().position(|line| line.contains("HERE")) {
        let places = [
            format!("try.{extension}:{}", index + 1),
            format!("try.{extension}\", line {}", index + 1),
        ];
        assert!(
            places.iter().any(|place| message.contains(place)),
            "{context}"
        );
    }
    match accident {
        Accident::PrintsThenCrashes => {
            assert_eq!(failure["output"].as_str().unwrap().trim(), "0", "{context}")
        }
        Accident::MisnamedFunction => {
            assert!(
                message.contains(
                    home.ok(&["stub", "int-extremes", "--lang", extension])
                        .trim()
                ),
                "{context}"
            );
        }
        _ => {}
    }
    assert!(!escaped.exists(), "{context}");
    assert_left_nothing(&temp);
}

/// No file in this temp folder, and no process that works in it.
pub fn assert_left_nothing(temp: &Path) {
    assert_eq!(fs::read_dir(temp).unwrap().count(), 0);
    // A killed process takes a moment to go.
    let gone = (0..500).any(|_| {
        let gone = processes_in(temp) == 0;
        if !gone {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        gone
    });
    assert!(gone, "a process is left in {temp:?}");
}

pub fn processes_in(folder: &Path) -> usize {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let folders = processes.filter_map(|process| fs::read_link(process.path().join("cwd")).ok());
    folders.filter(|cwd| cwd.starts_with(folder)).count()
}
