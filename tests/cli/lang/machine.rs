//! A fault of the machine is tried again or ends in exit status 2. It is never a verdict, and it
//! leaves nothing in the cache.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

use super::accidents::processes_in;
use super::native;
use crate::doctor::{real_python, script};
use crate::support::{Home, Run};
use crate::toolchain::{children, home_with_every_kind, installed, judge, repository};

const DRILL: &str = "int-extremes";
const EXTENSIONS: [&str; 7] = ["py", "rs", "cpp", "java", "js", "go", "c"];
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

fn right_solution(extension: &str) -> String {
    let path = repository(&format!("tests/conformance/{DRILL}/solution.{extension}"));
    path.to_str().unwrap().to_owned()
}

/// Only the address sanitizer sees that this is wrong.
fn use_after_free(home: &Home) -> String {
    let astray = "int *volatile p = calloc(1, 4); free(p); volatile int read = *p;";
    home.write("freed.c", native::solution("", astray))
}

fn judge_command(home: &Home, file: &str) -> Command {
    home.command(&["--json", "judge", DRILL, file])
}

/// The same command, run by a shell that first calls `ulimit` with these arguments.
fn under_ulimit(limit: &str, command: &Command) -> Command {
    let mut shell = Command::new("bash");
    shell.args(["-c", &format!("ulimit {limit} && exec \"$@\""), "bash"]);
    shell.arg(command.get_program()).args(command.get_args());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    shell
}

#[track_caller]
fn assert_verdict(run: &Run, verdict: &str) {
    let report: Value = serde_json::from_str(&run.stdout).unwrap_or_else(|_| panic!("{run:#?}"));
    assert_eq!(report["verdict"], verdict, "{run:#?}");
}

/// A warm cache that can be deleted without disturbing the other tests.
fn link_shared_cache(copy: &Path) {
    let entries = children(&Path::new(SCRATCH).join("cache"));
    for entry in entries.iter().filter(|it| it.join(".seal").exists()) {
        let folder = copy.join(entry.file_name().unwrap());
        fs::create_dir_all(&folder).unwrap();
        for file in children(entry).iter().filter(|file| file.is_file()) {
            fs::hard_link(file, folder.join(file.file_name().unwrap())).unwrap();
        }
    }
}

/// Judges right code, and calls `disturb` on the cache this long after its first child starts.
fn judge_while(extension: &str, delay_ms: u64, disturb: impl Fn(&Path)) -> Run {
    let (home, folder) = (home_with_every_kind(), TempDir::new_in(SCRATCH).unwrap());
    let cache = folder.path().join("cache");
    link_shared_cache(&cache);
    let mut command = judge_command(&home, &right_solution(extension));
    command
        .env("ETUDE_CACHE", &cache)
        .env("TMPDIR", folder.path());
    thread::scope(|threads| {
        let run = threads.spawn(|| Run::of(&mut command));
        while !run.is_finished() && processes_in(folder.path()) == 0 {
            thread::sleep(Duration::from_millis(1));
        }
        thread::sleep(Duration::from_millis(delay_ms));
        disturb(&cache);
        run.join().unwrap()
    })
}

fn fill_shared_cache(extension: &str) {
    home_with_every_kind().ok(&["judge", DRILL, &right_solution(extension)]);
}

#[test]
fn a_cache_that_is_deleted_during_a_check_is_made_again() {
    // These caches are the quickest to make.
    for extension in ["py", "js", "c"].into_iter().filter(|it| installed(it)) {
        fill_shared_cache(extension);
        for delay_ms in [0, 20] {
            let delete = |cache: &Path| drop(fs::remove_dir_all(cache));
            assert_verdict(&judge_while(extension, delay_ms, delete), "pass");
        }
    }
}

#[test]
fn a_cache_that_is_lost_for_good_during_a_check_fails_right_code_in_no_language() {
    let replace_with_a_file = |cache: &Path| {
        while fs::write(cache, "").is_err() {
            let _ = fs::remove_dir_all(cache);
        }
    };
    for extension in EXTENSIONS.into_iter().filter(|it| installed(it)) {
        fill_shared_cache(extension);
        for delay_ms in [0, 20, 100] {
            let run = judge_while(extension, delay_ms, replace_with_a_file);
            match run.code {
                2 => run.assert_refused(&["ETUDE_CACHE"]),
                _ => assert_verdict(&run, "pass"),
            }
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_limit_on_address_space_passes_right_code_and_spoils_no_cache() {
    if !installed("c") || !installed("cpp") {
        return;
    }
    let home = home_with_every_kind();
    let limited = |extension| {
        let command = judge_command(&home, &right_solution(extension));
        under_ulimit("-v 2900000", &command)
    };
    assert_verdict(&Run::of(&mut limited("cpp")), "pass");

    let cold = home.path("cache");
    assert_verdict(&Run::of(limited("c").env("ETUDE_CACHE", &cold)), "pass");
    let mut wrong = judge_command(&home, &use_after_free(&home));
    assert_verdict(&Run::of(wrong.env("ETUDE_CACHE", &cold)), "runtime_error");
    assert_verdict(&Run::of(limited("c").env("ETUDE_CACHE", &cold)), "pass");
}

#[test]
#[cfg(target_os = "linux")]
fn a_low_ulimit_fails_right_code_in_no_language() {
    let home = home_with_every_kind();
    for extension in EXTENSIONS.into_iter().filter(|it| installed(it)) {
        fill_shared_cache(extension);
        let command = judge_command(&home, &right_solution(extension));
        for limit in ["-v 600000", "-n 40", "-f 4"] {
            let run = Run::of(&mut under_ulimit(limit, &command));
            match run.code {
                2 => run.assert_refused(&[&format!("ulimit {limit}")]),
                _ => assert_verdict(&run, "pass"),
            }
        }
    }
}

#[test]
fn right_code_that_needs_more_than_a_ulimit_allows_gets_no_verdict() {
    if !installed("c") {
        return;
    }
    let home = home_with_every_kind();
    let deep = "int f(int n) { volatile int a[8] = {n}; return n ? f(n - 1) + a[1] : 0; }";
    let file = home.write("deep.c", native::solution(deep, "b = f(100000 + a);"));
    let mut command = judge_command(&home, &file);
    assert_verdict(&Run::of(&mut command), "pass");
    assert_verdict(&Run::of(&mut under_ulimit("-Ss 2048", &command)), "pass");
    Run::of(&mut under_ulimit("-s 2048", &command)).assert_refused(&["ulimit -s 2048"]);
}

/// A queue of lines. A confined process can write no file outside its folder, but it can read this.
fn named_pipe(path: &Path) -> File {
    assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
    File::options().read(true).write(true).open(path).unwrap()
}

#[test]
fn a_compiler_that_the_machine_stops_is_run_again_and_never_blames_the_code() {
    if !installed("c") {
        return;
    }
    let home = home_with_every_kind();
    let (queue, broken) = (home.path("queue"), home.path("no-sanitizer"));
    let mut next_runs = named_pipe(&queue);
    let compiler = format!(
        r#"case "$*" in
            *etude_solution*) read -r action < {queue:?}; eval "$action";;
            *-fsanitize=address*) [ ! -e {broken:?} ] || exit 1;;
        esac
        exec cc "$@""#
    );
    home.ok(&["config", "commands.c", &script(&home, "flaky", &compiler)]);
    let mut run = |file: &str, actions: &[&str]| {
        writeln!(next_runs, "{}", actions.join("\n")).unwrap();
        Run::of(judge_command(&home, file).env("ETUDE_CACHE", home.path("cache")))
    };
    let (right, wrong) = (right_solution("c"), use_after_free(&home));

    // A sanitizer that fails once is used as soon as it works again.
    fs::write(&broken, "").unwrap();
    assert_verdict(&run(&right, &[":"]), "pass");
    fs::remove_file(&broken).unwrap();
    assert_verdict(&run(&wrong, &[":"]), "runtime_error");

    let error = |text| format!("echo 'etude_solution.c:9:1: fatal error: {text}'; exit 1");
    for fault in [
        "kill -KILL $$".to_owned(),
        error("error writing to x.s: No space left on device"),
        "echo '{standard input}: Fatal error: No space left on device'; exit 1".to_owned(),
        error("stdio.h: Too many open files"),
        error("Killed signal terminated program cc1"),
        error("vfork: Resource temporarily unavailable"),
    ] {
        assert_verdict(&run(&right, &[&fault, ":"]), "pass");
        run(&right, &[&*fault; 3]).assert_refused(&["no fault of the code"]);
    }
    let quotes_a_fault = home.write("typo.c", "char *s = \"out of memory\" 1;");
    assert_verdict(&run(&quotes_a_fault, &[":"]), "compile_error");
}

#[test]
fn bytecode_that_a_full_disk_cut_short_is_not_cached() {
    let home = home_with_every_kind();
    let full = home.write("full", "");
    // As CPython does when a write is short.
    let cut_short = format!(
        "import os, py_compile
compile = py_compile.compile
def cut_short(source, target, **options):
    compile(source, target, **options)
    os.ftruncate(os.open(target, os.O_WRONLY), 1000)
if os.path.exists({full:?}): py_compile.compile = cut_short
"
    );
    let site = home.write("site/sitecustomize.py", cut_short);
    let (site, wrapper) = (Path::new(&site).parent().unwrap(), home.path("python"));
    let body = format!(
        r#"case "$*" in *sys.executable*) echo {wrapper:?}; exit;; esac
        PYTHONPATH={site:?} exec {:?} "$@""#,
        real_python()
    );
    home.ok(&["config", "commands.python", &script(&home, "python", &body)]);
    let mut command = judge_command(&home, &right_solution("py"));
    command.env("ETUDE_CACHE", home.path("cache"));
    Run::of(&mut command).assert_refused(&["No space left on device"]);
    fs::remove_file(full).unwrap();
    assert_verdict(&Run::of(&mut command), "pass");
}

#[test]
fn a_harness_that_is_killed_is_started_again_and_never_blames_the_code() {
    let home = home_with_every_kind();
    let queue = home.path("queue");
    let mut kills = named_pipe(&queue);
    let code = format!(
        "import os, select
queue = os.open({queue:?}, os.O_RDONLY)
def differenceOf(a, b):
    if a == 0 and select.select([queue], [], [], 0)[0] and os.read(queue, 1):
        os.kill(os.getpid(), 9)
    return a - b
"
    );
    let mut command = judge_command(&home, &home.write("killed.py", code));
    kills.write_all(b"12").unwrap();
    assert_verdict(&Run::of(&mut command), "pass");
    kills.write_all(b"123").unwrap();
    Run::of(&mut command).assert_refused(&["SIGKILL", "no fault of the code"]);
}

#[test]
#[cfg(target_os = "linux")]
fn code_cannot_change_the_mode_times_or_length_of_the_learners_files() {
    let home = home_with_every_kind();
    let notes = home.write("notes", "kept");
    let state = || {
        let metadata = fs::metadata(&notes).unwrap();
        (metadata.mode(), metadata.mtime(), metadata.len())
    };
    let before = state();
    let code = format!(
        "import os, subprocess
path = {notes:?}
for change in [
    lambda: os.chmod(path, 0o777),
    lambda: os.chmod(os.open(path, os.O_RDONLY), 0o777),
    lambda: os.utime(path, (1, 1)),
    lambda: os.truncate(path, 0),
    lambda: os.open(path, os.O_RDONLY | os.O_TRUNC),
    lambda: subprocess.run(['chmod', '777', path], check=True),
]:
    try:
        change()
    except (PermissionError, subprocess.CalledProcessError):
        continue
    raise Exception('it was allowed')
def differenceOf(a, b): return a - b
"
    );
    let report = judge(&home, DRILL, "py", code);
    assert_eq!(report["verdict"], "pass", "{report:#}");
    assert_eq!(state(), before);
}
