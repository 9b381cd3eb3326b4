//! Compiles a file, and tells whose fault it is when that fails.

use std::fs;

use anyhow::{Result, ensure};

use super::crash::Library;
use super::kit::Kit;
use super::{Dialect, Outline};
use crate::lang::files::write;
use crate::lang::{Build, Job, missing};
use crate::process::ToolOutput;

/// The file name that errors give the glue.
pub const GLUE: &str = "etude_glue";
const PREAMBLE: &str = "etude_preamble.h";
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 400;

/// What compilers say when the fault is not in the code.
const TROUBLES: [&str; 7] = [
    "No space left on device",
    "Disk quota exceeded",
    "Input/output error",
    "cannot execute",
    "unable to execute command",
    "internal compiler error",
    "signal terminated program",
];

/// What they say when the system has changed under the precompiled prelude.
const STALE: [&str; 3] = ["PCH file", "AST file", "precompiled header"];

struct Compiler<'a> {
    dialect: &'a dyn Dialect,
    job: &'a Job<'a>,
    kit: Kit,
    /// The name that the compiler knows the file by, which needs no quoting.
    file: String,
}

pub fn build(dialect: &dyn Dialect, job: &Job) -> Result<Build> {
    let outline = Outline::new(job.source);
    let preamble = dialect.preamble(job.signature, &outline) + &outline.renames();
    write(&job.dir.join(PREAMBLE), &preamble)?;
    let supplanted = job.dir.join(dialect.setup().supplanted);
    let _ = supplanted.parent().map(fs::create_dir);
    write(&supplanted, "")?;
    let glue = dialect.glue(job.signature, &outline);
    let whole = format!("{}\n\n#line 1 \"{GLUE}\"\n{glue}", job.source);

    let mut compiler = Compiler {
        dialect,
        job,
        kit: Kit::find(dialect, job.tools)?,
        file: format!("etude_solution.{}", dialect.about().extensions[0]),
    };
    let mut output = compiler.link(&whole)?;
    if !compiler.kit.is_whole() || (!output.succeeded && says_any(&output, &STALE)) {
        compiler.kit.discard();
        compiler.kit = Kit::find(dialect, job.tools)?;
        output = compiler.link(&whole)?;
    }
    if !output.succeeded {
        return compiler.complaint(output).map(Build::Rejected);
    }
    let library = Library::new(&compiler.kit, job, &compiler.file)?;
    Ok(Build::Ready(Box::new(library)))
}

impl Compiler<'_> {
    fn link(&self, text: &str) -> Result<ToolOutput> {
        self.run(text, &self.kit.link_flags())
    }

    fn run(&self, text: &str, flags: &[&str]) -> Result<ToolOutput> {
        write(&self.job.dir.join(&self.file), text)?;
        let launch = self.kit.compiler(self.job.dir);
        let launch = launch.args(["-I.", "-include", PREAMBLE, &self.file]);
        self.job.tools.compile(&launch.args(flags))
    }

    fn complaint(&self, mut output: ToolOutput) -> Result<String> {
        self.ensure_about_code(&output)?;
        if !output.broke_a_limit && errors(&output.text).any(|line| line.contains(GLUE)) {
            // An unclosed brace swallows the glue, so only the file alone tells whose fault it is.
            output = self.run(self.job.source.trim_end(), &["-fsyntax-only"])?;
            if output.succeeded {
                return Ok(missing(self.dialect, self.job.signature));
            }
            self.ensure_about_code(&output)?;
        }
        let (dir, path) = (self.job.dir.display(), self.job.path.display());
        let text = shorten(&output).replace(&format!("{dir}/"), "");
        Ok(text.replace(&self.file, &path.to_string()))
    }

    fn ensure_about_code(&self, output: &ToolOutput) -> Result<()> {
        let title = self.dialect.about().title;
        ensure!(
            self.kit.is_whole(),
            "the cache was removed while the {title} compiler ran; try again"
        );
        let has_place = |line: &str| line.starts_with(&self.file) || line.starts_with(GLUE);
        // A linker names no line, whether the code is at fault or not.
        let is_about_code = !says_any(output, &TROUBLES)
            && (output.broke_a_limit
                || errors(&output.text).any(has_place)
                || self.link("")?.succeeded);
        ensure!(
            is_about_code,
            "the {title} compiler failed, through no fault of the code; `etude doctor` tests \
             it\n{}",
            shorten(output)
        );
        Ok(())
    }
}

fn says_any(output: &ToolOutput, signs: &[&str]) -> bool {
    // Indented lines quote the code.
    let mut own_words = output.text.lines().filter(|line| !line.starts_with(' '));
    own_words.any(|line| signs.iter().any(|sign| line.contains(sign)))
}

/// The lines that are no part of a warning.
fn errors(text: &str) -> impl Iterator<Item = &str> {
    let mut in_warning = false;
    text.lines().filter(move |line| {
        if !line.starts_with(' ') && !line.contains(": note: ") {
            in_warning = line.contains(": warning: ");
        }
        !in_warning && !line.starts_with("cc1: some warnings")
    })
}

/// One mistake in a template can fill pages, and the first error is the one to mend.
fn shorten(output: &ToolOutput) -> String {
    let cut = |line: &str| line[..line.floor_char_boundary(SHOWN_WIDTH)].to_owned();
    let mut lines: Vec<String> = errors(&output.text).map(cut).collect();
    let end = lines.len() - usize::from(output.broke_a_limit);
    if end > SHOWN_LINES {
        lines.splice(SHOWN_LINES..end, ["…".to_owned()]);
    }
    lines.join("\n")
}
