//! Compiles a file, and tells whose fault it is when that fails.

use std::fs;

use anyhow::{Result, ensure};

use super::host::{HostedLibrary, LIBRARY};
use super::prepared::PreparedCompiler;
use super::{Dialect, Outline};
use crate::lang::locate::Locator;
use crate::lang::{Build, Debugger, Job, debugger};
use crate::process::{Launch, ToolOutput};

/// The file name that errors give the glue.
const GLUE: &str = "etude_glue";
const PREAMBLE: &str = "etude_preamble.h";
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 400;

/// What compilers say, in lower case, when the system has changed under the precompiled prelude.
const STALE_PRELUDE: [&str; 3] = ["pch file", "ast file", "precompiled header"];

struct Compiler<'a> {
    job: &'a Job<'a>,
    prepared: PreparedCompiler,
    /// The name that the compiler knows the file by, which needs no quoting.
    file: String,
}

pub fn build(dialect: &dyn Dialect, job: &Job) -> Result<Build> {
    let (setup, outline) = (dialect.setup(job), Outline::new(job.source));
    let preamble = dialect.preamble(job.signature, &outline) + &outline.renames();
    job.write(PREAMBLE, &preamble)?;
    let _ = job
        .dir
        .join(setup.empty_header)
        .parent()
        .map(fs::create_dir);
    job.write(setup.empty_header, "")?;
    let glue = dialect.glue(job.signature, &outline);
    let whole = format!("{}\n\n#line 1 \"{GLUE}\"\n{glue}", job.source);

    let mut compiler = Compiler {
        job,
        prepared: PreparedCompiler::find(setup, job)?,
        file: source_file(job),
    };
    let mut output = compiler.link(&whole)?;
    if !output.succeeded && output.mentions_any(&STALE_PRELUDE) {
        compiler.prepared.invalidate();
        compiler.prepared = PreparedCompiler::find(setup, job)?;
        output = compiler.link(&whole)?;
    }
    if !output.succeeded {
        return compiler.error_message(output).map(Build::Rejected);
    }
    job.output(LIBRARY);
    Ok(Build::Ready(Box::new(HostedLibrary {
        host: compiler.prepared.copy_host(job)?,
        dir: job.dir.to_owned(),
        checks_containers: !job.tools.as_on_leetcode,
        locator: Locator::new(job, LIBRARY, &compiler.file, Some(GLUE)),
        slips: dialect.slips(job.source),
    })))
}

pub fn debugger(job: &Job, harness: &Launch) -> Result<Debugger> {
    debugger::gdb_or_lldb(job, harness, &source_file(job), "")
}

fn source_file(job: &Job) -> String {
    format!("etude_solution.{}", job.about.extensions[0])
}

impl Compiler<'_> {
    fn link(&self, text: &str) -> Result<ToolOutput> {
        self.run(text, &self.prepared.link_flags())
    }

    fn run(&self, text: &str, flags: &[&str]) -> Result<ToolOutput> {
        self.job.write(&self.file, text)?;
        let launch = match self.job.for_debugger {
            true => self.prepared.launch_for_debugger(self.job)?,
            false => self.prepared.launch(self.job.dir),
        };
        let launch = launch.args(["-I.", "-include", PREAMBLE, &self.file]);
        self.job.tools.compile(&launch.args(flags))
    }

    fn error_message(&self, mut output: ToolOutput) -> Result<String> {
        self.ensure_code_is_at_fault(&output)?;
        if !output.exceeded_a_limit && errors(&output.text).any(|line| line.contains(GLUE)) {
            // An unclosed brace causes errors in the glue too, so the file is checked without it.
            output = self.run(self.job.source.trim_end(), &["-fsyntax-only"])?;
            if output.succeeded {
                return Ok(self.job.missing_function.to_owned());
            }
            self.ensure_code_is_at_fault(&output)?;
        }
        let (dir, path) = (self.job.dir.display(), self.job.path.display());
        let text = shorten(&output).replace(&format!("{dir}/"), "");
        Ok(text.replace(&self.file, &path.to_string()))
    }

    fn ensure_code_is_at_fault(&self, output: &ToolOutput) -> Result<()> {
        let names_a_line = |line: &str| line.starts_with(&self.file) || line.starts_with(GLUE);
        // A linker names no line. Its error is the code's if an empty file links.
        let is_at_fault = output.exceeded_a_limit
            || errors(&output.text).any(names_a_line)
            || (!output.text.is_empty() && self.link("")?.succeeded);
        ensure!(
            is_at_fault,
            "the {} compiler failed, through no fault of the code; `etude doctor` tests it\n{}",
            self.job.about.title,
            shorten(output)
        );
        Ok(())
    }
}

/// The lines that are not part of a warning.
fn errors(text: &str) -> impl Iterator<Item = &str> {
    let mut in_warning = false;
    text.lines().filter(move |line| {
        if !line.starts_with(' ') && !line.contains(": note: ") {
            in_warning = line.contains(": warning: ");
        }
        !in_warning && !line.starts_with("cc1: some warnings")
    })
}

/// One mistake in a template can fill pages, and the first error is the one to fix.
fn shorten(output: &ToolOutput) -> String {
    let cut = |line: &str| line[..line.floor_char_boundary(SHOWN_WIDTH)].to_owned();
    let mut lines: Vec<String> = errors(&output.text).map(cut).collect();
    let end = lines.len() - usize::from(output.exceeded_a_limit);
    if end > SHOWN_LINES {
        lines.splice(SHOWN_LINES..end, ["…".to_owned()]);
    }
    lines.join("\n")
}
