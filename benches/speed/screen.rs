//! The time from a save to the first verdict on the practice screen.

use std::io::{Read, Write};
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::Home;

/// A learner takes longer to write anything than the screen takes to warm up.
const TIME_TO_WRITE: Duration = Duration::from_millis(1500);

/// In milliseconds, for `right` saved after `wrong`.
pub fn time_to_verdict(drill: &str, language: &str, [wrong, right]: [&str; 2]) -> f64 {
    let home = Home::new();
    let mut start = home.etude(&["--json", "start", drill, "--lang", language]);
    let opened: serde_json::Value =
        serde_json::from_slice(&start.output().unwrap().stdout).unwrap();
    let line = format!(
        "stty rows 40 cols 120; exec '{}'",
        env!("CARGO_BIN_EXE_etude")
    );
    let mut terminal = home.command("script", &["-qfc", &line, "/dev/null"]);
    terminal.envs(
        start
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    terminal
        .env("TERM", "xterm")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut terminal = terminal.spawn().expect("the benchmark needs `script`");
    let save = |code| {
        thread::sleep(TIME_TO_WRITE);
        let now = Instant::now();
        fs::write(opened["path"].as_str().unwrap(), code).unwrap();
        now
    };
    save(wrong);
    let saved = save(right);
    let (mut output, mut shown) = (terminal.stdout.take().unwrap(), Vec::new());
    while !["Right", "Passed"]
        .iter()
        .any(|word| String::from_utf8_lossy(&shown).contains(word))
    {
        let mut chunk = [0; 1 << 14];
        let count = output.read(&mut chunk).unwrap();
        assert!(count > 0, "{}", String::from_utf8_lossy(&shown));
        shown.extend(&chunk[..count]);
    }
    let took = saved.elapsed();
    terminal.stdin.take().unwrap().write_all(b"\x03").unwrap();
    output.read_to_end(&mut shown).unwrap();
    terminal.wait().unwrap();
    took.as_secs_f64() * 1e3
}
