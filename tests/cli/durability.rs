//! Kills, races and disks that cannot be written.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::{Home, Run, attempt_line, attempt_lines};

/// Kills commands at random moments, within the time that a whole run takes on this machine.
pub struct Killer {
    random: ChaCha8Rng,
    span: Duration,
    pub hits: u32,
}

impl Killer {
    pub fn timed_by(whole_run: impl FnOnce()) -> Self {
        let start = Instant::now();
        whole_run();
        Self {
            random: ChaCha8Rng::seed_from_u64(1),
            span: start.elapsed(),
            hits: 0,
        }
    }

    pub fn kill(&mut self, mut command: Command) {
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        thread::sleep(self.span.mul_f64(self.random.random()));
        child.kill().unwrap();
        let code = child.wait().unwrap().code();
        assert!(
            matches!(code, None | Some(0)),
            "{command:?} ended with {code:?}"
        );
        self.hits += u32::from(code.is_none());
        // It follows the machine's load, so that kills keep reaching the last moments of a run.
        self.span = self.span.mul_f64(if code.is_none() { 1.05 } else { 0.8 });
    }
}

fn size(home: &Home) -> usize {
    home.ok(&["export"]).lines().count()
}

#[test]
fn a_killed_import_adds_all_or_nothing() {
    let source = Home::new();
    let file = source.write("many.jsonl", attempt_lines("a", 60));
    let mut killer = Killer::timed_by(|| drop(source.ok(&["import", &file])));
    for round in 0..150 {
        let (home, before) = (Home::new(), round % 2);
        if before == 1 {
            home.import(attempt_line("old", 0));
        }
        killer.kill(home.command(&["import", &file]));
        assert!([before, before + 60].contains(&size(&home)));
        home.ok(&["import", &file]);
        assert_eq!(size(&home), before + 60);
    }
    assert!(killer.hits > 75);
}

#[test]
fn a_killed_sync_loses_and_doubles_nothing() {
    let source = Home::new();
    source.import(attempt_lines("mine", 40));
    let theirs = attempt_lines("theirs", 40);
    let prepared = || {
        let home = Home::new();
        fs::copy(source.path("etude.db"), home.path("etude.db")).unwrap();
        home.write("shared/etude-theirs.jsonl", &theirs);
        home
    };
    let sync = ["sync", "shared"];
    let whole = prepared();
    let mut killer = Killer::timed_by(|| drop(whole.ok(&sync)));
    let expected = whole.ok(&["export"]);
    for _ in 0..150 {
        let home = prepared();
        killer.kill(home.command(&sync));
        home.ok(&sync);
        assert_eq!(home.ok(&["export"]), expected);
        let files = fs::read_dir(home.path("shared")).unwrap();
        let text: String = files
            .map(|file| {
                String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned()
            })
            .collect();
        assert_eq!(text.lines().filter(|line| line.ends_with('}')).count(), 80);
    }
    assert!(killer.hits > 75);
}

#[test]
fn processes_that_start_at_once_all_succeed() {
    let home = Home::new();
    let mut commands = Vec::new();
    for prefix in ["a", "b", "c", "a"] {
        let file = home.write(prefix, attempt_lines(prefix, 50));
        commands.extend(
            [&["import", &file][..], &["sync", "shared"], &["export"]]
                .map(|args| home.command(args)),
        );
    }
    thread::scope(|scope| {
        for mut command in commands {
            scope.spawn(move || {
                let run = Run::of(&mut command);
                assert_eq!((run.code, &*run.stderr), (0, ""));
            });
        }
    });
    assert_eq!(size(&home), 150);
}

#[test]
fn a_database_from_a_newer_version_is_left_alone() {
    let home = Home::new();
    home.import(attempt_line("a", 0));
    let db = rusqlite::Connection::open(home.path("etude.db")).unwrap();
    db.pragma_update(None, "user_version", 999).unwrap();
    let bytes = fs::read(home.path("etude.db")).unwrap();
    home.refuses(&["import", "import.jsonl"], &["newer version", "Upgrade"]);
    assert_eq!(fs::read(home.path("etude.db")).unwrap(), bytes);
}

/// The same command, started through a shell that first runs `setup`.
fn after(setup: &str, command: &Command) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{setup}; exec \"$@\""), "sh"]);
    shell.arg(command.get_program()).args(command.get_args());
    shell.envs(
        command
            .get_envs()
            .filter_map(|(name, value)| Some((name, value?))),
    );
    shell
}

#[test]
fn a_disk_that_takes_no_more_gives_an_error_and_loses_nothing() {
    let home = Home::new();
    home.import(attempt_lines("a", 5));
    let file = home.write("many.jsonl", attempt_lines("b", 1000));
    let mut import = after(
        "trap '' XFSZ; ulimit -f 200",
        &home.command(&["import", &file]),
    );
    Run::of(&mut import).assert_refused(&["disk", "etude.db"]);
    assert_eq!(size(&home), 5);
}

#[test]
fn a_read_only_home_can_be_read_and_says_why_it_cannot_be_changed() {
    let home = Home::new();
    home.import(attempt_lines("a", 5));
    let file = home.write("more.jsonl", attempt_line("b", 0));
    let set_mode = |name, mode| fs::set_permissions(home.path(name), Permissions::from_mode(mode));
    set_mode("etude.db", 0o444)
        .and(set_mode("", 0o555))
        .unwrap();
    let run = |args: &[&str]| {
        let mut command = home.command(args);
        bind_by_permissions(&mut command);
        Run::of(&mut command)
    };
    assert_eq!(run(&["export"]).stdout.lines().count(), 5);
    run(&["import", &file]).assert_refused(&["etude.db", "writable"]);
    run(&["config", "minutes", "5"]).assert_refused(&["config.toml", "writable"]);
    set_mode("", 0o755).unwrap();
}

#[test]
fn a_read_only_home_of_the_first_release_can_be_read() {
    let (home, released) = (
        Home::new(),
        include_bytes!("../fixtures/release-0.1/etude.db"),
    );
    home.write("etude.db", released);
    fs::set_permissions(home.path(""), Permissions::from_mode(0o555)).unwrap();
    for (args, word) in [
        (&["export"][..], "later_type"),
        (&["log"], "grid-bfs"),
        (&["solution", "1"], "def"),
    ] {
        let mut command = home.command(args);
        bind_by_permissions(&mut command);
        let run = Run::of(&mut command);
        assert!(run.code == 0 && run.stdout.contains(word), "{run:?}");
    }
    fs::set_permissions(home.path(""), Permissions::from_mode(0o755)).unwrap();
    assert_eq!(fs::read(home.path("etude.db")).unwrap(), released);
}

/// Root ignores permissions until it gives up the capability to. For others the call just fails.
pub fn bind_by_permissions(command: &mut Command) {
    #[cfg(target_os = "linux")]
    // SAFETY: `prctl` is safe to call between fork and exec.
    unsafe {
        const CAP_DAC_OVERRIDE: libc::c_ulong = 1;
        std::os::unix::process::CommandExt::pre_exec(command, || {
            libc::prctl(libc::PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
            Ok(())
        });
    }
}
