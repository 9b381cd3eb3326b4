//! What the tests of every language share.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde_json::Value;

use crate::support::Home;

pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths
}

/// Whether the toolchain of this extension is there. A missing one is announced, or, under
/// `ETUDE_TEST_NO_SKIPS`, fails the test.
pub fn installed(extension: &str) -> bool {
    static HAS_NODE_PACKAGES: OnceLock<Result<(), String>> = OnceLock::new();
    if ["js", "ts"].contains(&extension) {
        let found = HAS_NODE_PACKAGES.get_or_init(|| install("js"));
        return found.as_ref().inspect_err(|why| skip(why)).is_ok();
    }
    let run = Home::new().run(&["verify", "--lang", extension, "no-such-drill"]);
    if !run.stderr.contains("not on PATH") {
        return true;
    }
    skip(&run.stderr);
    false
}

/// Downloads the language's libraries into the cache that the tests share, unless they are there.
pub fn install(extension: &str) -> Result<(), String> {
    let run = Home::new().run(&["doctor", "--install", extension]);
    (run.code == 0).then_some(()).ok_or(run.stderr)
}

/// A program or file that `.ci/run` provides, or else a skip.
pub fn provided(name: &str) -> Option<PathBuf> {
    let folder = std::env::var_os("ETUDE_TEST_TOOLS").unwrap_or_default();
    let path = Path::new(&folder).join(name);
    if !path.exists() {
        skip(&format!("{name} is not under ETUDE_TEST_TOOLS"));
        return None;
    }
    Some(path)
}

/// Announces that this test is skipped, or, under `ETUDE_TEST_NO_SKIPS`, fails it.
pub fn skip(why: &str) {
    assert!(std::env::var_os("ETUDE_TEST_NO_SKIPS").is_none(), "{why}");
    // Written past the test runner's capture, so that the skip is seen.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    let notice = format!("SKIPPED {test}: {}\n", why.trim_end());
    std::io::stderr().write_all(notice.as_bytes()).unwrap();
}

/// A home whose own drills are the conformance suite: one for each kind of signature.
pub fn home_with_every_kind() -> Home {
    let home = Home::new();
    std::os::unix::fs::symlink(repository("tests/conformance"), home.path("drills")).unwrap();
    home
}

/// The report on this code, after checking that the exit status agrees with it.
#[track_caller]
pub fn judge(home: &Home, drill: &str, extension: &str, code: impl AsRef<[u8]>) -> Value {
    judge_file(
        home,
        drill,
        &home.write(&format!("attempt.{extension}"), code),
        1,
    )
}

#[track_caller]
pub fn judge_file(home: &Home, drill: &str, file: &str, seed: u64) -> Value {
    let run = home.run(&["--json", "judge", drill, file, "--seed", &seed.to_string()]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:#?}"));
    assert_eq!(run.code, i32::from(report["verdict"] != "pass"), "{run:#?}");
    report
}

/// Takes every kind of signature through this language's stub and harness.
pub fn conforms(extension: &str) {
    if !installed(extension) {
        return;
    }
    let kinds = children(&repository("tests/conformance"));
    let mut args = vec!["verify", "--lang", extension];
    for kind in &kinds {
        assert!(
            kind.join(format!("solution.{extension}")).exists(),
            "{kind:?}"
        );
        args.push(kind.file_name().unwrap().to_str().unwrap());
    }
    let report = home_with_every_kind().ok(&args);
    assert!(
        report.contains(&format!("{0} of {0} drills", kinds.len())),
        "{report}"
    );
}
