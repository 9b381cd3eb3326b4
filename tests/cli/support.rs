//! A learner's home in a temporary folder, with a clock that the test sets.

use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const NOW: &str = "2026-03-02T09:00:00+01:00";

pub struct Home {
    folder: TempDir,
    now: RefCell<String>,
}

/// What a finished command left.
#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Home {
    pub fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            now: RefCell::new(NOW.to_owned()),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file under the home, and returns its path for use as an argument.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.to_str().unwrap().to_owned()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Sets the clock of later commands to an RFC 3339 instant.
    pub fn set_now(&self, now: &str) {
        self.now.replace(now.to_owned());
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_etude"));
        command
            .args(args)
            .current_dir(self.folder.path())
            .env("ETUDE_HOME", self.folder.path())
            .env(
                "ETUDE_CACHE",
                Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"),
            )
            .env("ETUDE_NOW", &*self.now.borrow());
        for name in ["VISUAL", "EDITOR", "NO_COLOR", "CLICOLOR_FORCE", "COLUMNS"] {
            command.env_remove(name);
        }
        command
    }

    pub fn run(&self, args: &[&str]) -> Run {
        Run::of(&mut self.command(args))
    }

    /// Expects exit status 0, and returns standard output.
    #[track_caller]
    pub fn ok(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.code, 0, "{args:?}: {run:#?}");
        run.stdout
    }

    /// Adds `--json`, expects exit status 0, and parses standard output.
    #[track_caller]
    pub fn json(&self, args: &[&str]) -> Value {
        self.json_exiting(0, args)
    }

    #[track_caller]
    pub fn json_exiting(&self, code: i32, args: &[&str]) -> Value {
        let run = self.run(&[&["--json"], args].concat());
        assert_eq!(run.code, code, "{args:?}: {run:#?}");
        serde_json::from_str(&run.stdout).unwrap_or_else(|error| panic!("{error}: {run:#?}"))
    }

    /// Expects exit status 2, nothing on standard output, and all these words in the message.
    #[track_caller]
    pub fn refuses(&self, args: &[&str], words: &[&str]) {
        self.run(args).assert_refused(words);
    }
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &[&str]) {
        assert_eq!((self.code, &*self.stdout), (2, ""), "{self:#?}");
        for word in words {
            assert!(self.stderr.contains(word), "no {word:?} in {self:#?}");
        }
    }
}

/// One line of an export: a pass at `grid-bfs`, `n` minutes into 2026, with the id `{prefix}{n}`.
pub fn attempt_line(prefix: &str, n: u32) -> String {
    let at = chrono::DateTime::from_timestamp(1_767_225_600 + i64::from(n) * 60, 0).unwrap();
    let attempt = serde_json::json!({
        "id": format!("{prefix}{n}"), "drill": "grid-bfs", "finished_at": at.to_rfc3339(),
        "outcome": "passed", "seconds": 100, "code": "pass  # é\n".repeat(20),
    });
    format!("{attempt}\n")
}

pub fn attempt_lines(prefix: &str, count: u32) -> String {
    (0..count).map(|n| attempt_line(prefix, n)).collect()
}

impl Home {
    #[track_caller]
    pub fn import(&self, lines: impl AsRef<[u8]>) -> Value {
        self.json(&["import", &self.write("import.jsonl", lines)])
    }

    #[track_caller]
    pub fn records(&self) -> Vec<Value> {
        serde_json::from_value(self.json(&["export"])).unwrap()
    }
}
