//! What C and C++ share. A file and its glue become a shared library, which a cached host loads.

mod crash;
mod kit;
mod outline;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

pub use outline::Outline;

use super::{Build, Job, Language, missing};
use crate::drill::{Param, Signature, Type};
use crate::process::ToolOutput;
use crash::Library;
use kit::Kit;

/// Tells clangd what the compiler is told. It serves both languages, since they share a folder.
const CLANGD: &str = include_str!("clangd.yaml");

/// The file name that errors give the glue.
const GLUE: &str = "etude_glue";
const SHOWN_LINES: usize = 40;
const SHOWN_WIDTH: usize = 400;

/// What compilers say when the fault is not in the code.
const TROUBLES: [&str; 10] = [
    "No space left on device",
    "Disk quota exceeded",
    "Read-only file system",
    "Input/output error",
    "cannot execute",
    "unable to execute command",
    "error while loading shared libraries",
    "internal compiler error",
    "signal terminated program",
    "PCH file",
];

/// How C or C++ differs from the other.
pub trait Dialect: Language {
    fn setup(&self) -> &'static Setup;

    /// What stands before the file: the things that LeetCode declares and the file does not.
    fn preamble(&self, signature: &Signature, outline: &Outline) -> String;

    /// Defines `etude_answer`.
    fn glue(&self, signature: &Signature, outline: &Outline) -> String;
}

#[derive(Hash)]
pub struct Setup {
    /// As after `-x`.
    pub language: &'static str,
    /// Newest first. The first that the compiler knows is used.
    pub standards: &'static [&'static str],
    /// The first that works on this machine is used, or else none.
    pub sanitizers: &'static [&'static [&'static str]],
    pub flags: &'static [&'static str],
    /// Precompiled, and in force before the file.
    pub prelude: &'static [&'static str],
    /// A header that the prelude stands in for, and that the system may lack.
    pub supplanted: &'static str,
}

/// A kind of node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Node {
    List,
    Tree,
    Graph,
}

impl Node {
    pub const ALL: [Self; 3] = [Self::List, Self::Tree, Self::Graph];

    pub fn of(ty: &Type) -> Option<Self> {
        match ty {
            Type::ListNode | Type::CyclicList | Type::CycleIndex => Some(Self::List),
            Type::TreeNode | Type::NodeRef => Some(Self::Tree),
            Type::GraphNode => Some(Self::Graph),
            _ => None,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
            Self::Graph => "Node",
        }
    }

    pub fn used_by(signature: &Signature) -> impl Iterator<Item = Self> {
        use Type::{CyclicList, GraphNode, ListNode, TreeNode};
        let used = [ListNode, CyclicList, TreeNode, GraphNode].into_iter();
        used.filter(|ty| signature.mentions(ty))
            .filter_map(|ty| Self::of(&ty))
    }

    /// Those that LeetCode would declare, unless the file does.
    pub fn lacking(signature: &Signature, outline: &Outline) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|node| {
            let is_wanted = Self::used_by(signature).any(|used| used == *node)
                || (*node != Self::Graph && outline.mentions(node.name()));
            is_wanted && !outline.defines_type(node.name())
        })
    }
}

/// A drill of the learner's own may name a parameter with a keyword.
pub fn param_name(param: &Param) -> String {
    const KEYWORDS: &str = "and auto bool break case char class const default delete do double \
        else enum float for friend goto if int long new not operator or private public register \
        return short signed static struct switch template this union unsigned void while xor";
    let is_keyword = KEYWORDS.split(' ').any(|keyword| keyword == param.name);
    format!("{}{}", param.name, if is_keyword { "_" } else { "" })
}

/// Where the glue keeps an argument.
pub fn variable(param: &Param) -> String {
    format!("etude_arg_{}", param.name)
}

/// What follows `etude_read_` and `etude_write_` for a type that is no list.
pub fn host_name(ty: &Type) -> &'static str {
    match ty.innermost() {
        Type::Double => "double",
        Type::Bool => "bool",
        Type::Char => "char",
        Type::String => "string",
        Type::ListNode | Type::CyclicList => "list",
        Type::CycleIndex => "cycle",
        Type::TreeNode => "tree",
        Type::GraphNode => "graph",
        Type::NodeRef => "reference",
        _ => "integer",
    }
}

/// The part of the glue that makes each call of a case, given the statements for each method.
pub fn dispatch(methods: &[(&str, String)], construct: &str) -> String {
    let names = methods.iter().map(|(name, _)| format!("\"{name}\", "));
    let names: String = names.collect();
    let cases = methods.iter().enumerate();
    let cases = cases.map(|(index, (_, call))| format!("case {index}: {{\n{call}}} break;\n"));
    let cases: String = cases.collect();
    format!(
        "static const char *const etude_names[] = {{{names}0}};
etude_read_calls(etude_names);
{construct}etude_open();
etude_write_null();
for (etude_int etude_call; (etude_call = etude_next_call()) >= 0;) switch (etude_call) {{
{cases}}}
etude_close();
"
    )
}

/// The statements that write the parts of an answer.
pub fn answer(parts: &[String]) -> String {
    match parts {
        [] => "etude_write_null();\n".to_owned(),
        [only] => only.clone(),
        _ => format!("etude_open();\n{}etude_close();\n", parts.concat()),
    }
}

/// The files for clangd, given a header with what needs no `#include`.
pub fn project_files(header: &'static str, includes: &str) -> Vec<(&'static str, String)> {
    vec![
        (".clangd", CLANGD.to_owned()),
        (header, includes.to_owned()),
    ]
}

pub fn build(dialect: &dyn Dialect, job: &Job) -> Result<Build> {
    let kit = Kit::find(dialect, job.tools)?;
    let outline = Outline::new(job.source);
    let file = format!("etude_solution.{}", dialect.about().extensions[0]);
    let preamble = dialect.preamble(job.signature, &outline) + &outline.renames();
    let supplanted = job.dir.join(dialect.setup().supplanted);
    let _ = supplanted.parent().map(fs::create_dir);
    write(&supplanted, "")?;
    write(&job.dir.join("etude_preamble.h"), &preamble)?;
    let compile = |text: &str, flags: &[&str]| {
        write(&job.dir.join(&file), text)?;
        let launch = kit
            .compiler(job.dir)
            .args(["-I.", "-include", "etude_preamble.h"]);
        job.tools.compile(&launch.arg(&file).args(flags))
    };

    let glue = dialect.glue(job.signature, &outline);
    let whole = format!("{}\n\n#line 1 \"{GLUE}\"\n{glue}", job.source);
    let output = compile(&whole, &kit.link_flags())?;
    if output.succeeded {
        let library = Library::new(&kit, job, file)?;
        return Ok(Build::Ready(Box::new(library)));
    }
    let mut text = blame_code(dialect, &kit, &file, output)?;
    if text.contains(GLUE) {
        // An unclosed brace swallows the glue, so only the file alone tells whose fault it is.
        let alone = compile(job.source, &["-fsyntax-only"])?;
        if alone.succeeded {
            return Ok(Build::Rejected(missing(dialect, job.signature)));
        }
        text = blame_code(dialect, &kit, &file, alone)?;
    }
    let path = job.path.display().to_string();
    Ok(Build::Rejected(shorten(&text).replace(&file, &path)))
}

fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| {
        let path = path.display();
        format!("cannot write {path}; free some space, or set TMPDIR to another folder")
    })
}

/// The compiler's complaint, or an error if it is not about the code.
fn blame_code(dialect: &dyn Dialect, kit: &Kit, file: &str, output: ToolOutput) -> Result<String> {
    let text = output.text;
    // Indented lines quote the code.
    let mut own_words = text.lines().filter(|line| !line.starts_with(' '));
    let is_troubled = own_words.any(|line| TROUBLES.iter().any(|trouble| line.contains(trouble)));
    let is_about_code = [file, GLUE, "The compiler was stopped"]
        .iter()
        .any(|sign| text.contains(sign));
    let title = dialect.about().title;
    if !kit.is_whole() {
        bail!("the cache was removed while the {title} compiler ran; try again");
    }
    if is_troubled || !is_about_code {
        let text = shorten(&text);
        bail!("the {title} compiler failed by itself; `etude doctor` tests it\n{text}");
    }
    Ok(text)
}

/// One mistake in a template can fill pages, and the first error is the one to mend.
fn shorten(text: &str) -> String {
    let mut in_warning = false;
    let is_kept = |line: &&str| {
        if !line.starts_with(' ') && !line.contains(": note: ") {
            in_warning = line.contains(": warning: ");
        }
        !in_warning
    };
    let lines: Vec<&str> = text.lines().filter(is_kept).collect();
    let cut = |line: &&str| line[..line.floor_char_boundary(SHOWN_WIDTH)].to_owned();
    let mut shown: Vec<String> = lines.iter().take(SHOWN_LINES).map(cut).collect();
    if lines.len() > SHOWN_LINES {
        shown.push("…".to_owned());
        let last = lines.last().filter(|line| line.starts_with("The compiler"));
        shown.extend(last.map(cut));
    }
    shown.join("\n")
}
