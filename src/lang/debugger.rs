//! Starts a language's usual debugger on one case.

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::{Build, Job, Source, Toolchains, scan};
use crate::drill::{Json, Signature};
use crate::process::{DEBUG_CASE_FILE, Launch, Mode, work_dir};

pub struct Debugger {
    pub launch: Launch,
    /// Its name and the few commands that a beginner needs.
    pub help: &'static str,
}

/// A debugger with its code built, ready to start.
pub struct DebuggerSession {
    pub debugger: Debugger,
    _dir: TempDir,
}

impl DebuggerSession {
    pub fn prepare(
        source: Source,
        signature: &Signature,
        args: &Json,
        tools: &Toolchains,
    ) -> Result<Self> {
        let (dir, text) = (work_dir()?, &source.cleaned());
        let source = Source { text, ..source };
        let job = Job {
            for_debugger: true,
            ..source.job(signature, dir.path(), tools)
        };
        let harness = match source.language.build(&job)? {
            Build::Ready(program) => program.launch(Mode::Debug),
            Build::Rejected(message) => {
                bail!("the code does not compile for a debugger\n{message}")
            }
        };
        job.write(DEBUG_CASE_FILE, &format!("{args}\n"))?;
        let debugger = source.language.debugger(&job, &harness)?;
        Ok(Self {
            debugger,
            _dir: dir,
        })
    }

    /// Returns when the learner leaves the debugger.
    pub fn run(self) -> Result<()> {
        let ended = self.debugger.launch.run_on_terminal();
        ended.map(drop).context("cannot start the debugger")
    }
}

/// gdb, or else lldb, with a breakpoint in each of the drill's functions in `file`. `wrapper` starts
/// the name of a script that a toolchain may have around either, as in `rust-gdb`.
pub fn gdb_or_lldb(job: &Job, harness: &Launch, file: &str, wrapper: &str) -> Result<Debugger> {
    let find = |name: &str| {
        let plain = which::which(name).ok()?;
        Some(which::which(format!("{wrapper}{name}")).unwrap_or(plain))
    };
    let breaks = entry_lines(job).into_iter();
    let breaks = breaks.map(|line| format!("b {file}:{line}"));
    let (launch, help) = if let Some(gdb) = find("gdb") {
        let commands = ["set breakpoint pending on".to_owned()].into_iter();
        let commands = commands.chain(breaks).chain(["run".to_owned()]);
        let options = commands.flat_map(|command| ["-ex".to_owned(), command]);
        (
            (harness.with_program(gdb).arg("-q").args(options)).arg("--args"),
            "gdb: `n` runs a line, `s` steps into a call, `p NAME` prints, `info locals` prints all, \
             `c` goes on and `q` leaves.",
        )
    } else if let Some(lldb) = find("lldb") {
        let commands = breaks.chain(["run".to_owned()]);
        let options = commands.flat_map(|command| ["-o".to_owned(), command]);
        (
            harness.with_program(lldb).args(options).arg("--"),
            "lldb: `n` runs a line, `s` steps into a call, `p NAME` prints, `v` prints all, `c` goes \
             on and `q` leaves.",
        )
    } else {
        bail!(
            "there is no debugger for {}; install gdb with `apt install gdb`, or lldb with \
             `xcode-select --install` on macOS",
            job.about.title
        );
    };
    let launch = launch.args(harness.words());
    Ok(Debugger { launch, help })
}

/// The line of the first statement in each of the drill's functions, in a curly-brace language.
pub fn entry_lines(job: &Job) -> Vec<usize> {
    first_statements(job.source, job.signature)
}

fn first_statements(source: &str, signature: &Signature) -> Vec<usize> {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    let class = plain(signature.class_name());
    // C has no methods, and starts their names with the class's.
    let is_wanted = |word: &str| {
        let mut names = signature.functions().iter().map(|it| plain(&it.name));
        names.any(|name| [format!("{class}{name}"), name].contains(&plain(word)))
    };
    let tokens = scan::tokens(source);
    let first_statement = |at: usize| {
        let (name, rest) = tokens[at..].split_first()?;
        (name.depth <= 1 && is_wanted(name.text) && rest.first()?.text == "(").then_some(())?;
        let end = rest
            .iter()
            .position(|it| ["{", ";", "}"].contains(&it.text))?;
        let is_call = at.checked_sub(1).is_some_and(|before| {
            [".", "(", "!", "=", "if", "return", "|"].contains(&tokens[before].text)
        });
        let first = rest
            .get(end + 1)
            .filter(|_| rest[end].text == "{" && !is_call)?;
        Some(crate::text::line_at(source, Some(first.offset)))
    };
    (0..tokens.len()).filter_map(first_statement).collect()
}

#[cfg(test)]
mod tests {
    use super::first_statements;

    #[test]
    fn only_definitions_get_a_breakpoint() {
        let source =
            "int maxDepth(int n);\nint maxDepthOf(int n) {\n  if (maxDepth(n)) {\n n++; }\n}
            int max_depth(int n)\n{\n  // maxDepth(1) {\n  return maxDepth(n - 1);\n}";
        let signature = "maxDepth(n: int) -> int".parse().unwrap();
        assert_eq!(first_statements(source, &signature), [9]);
    }
}
