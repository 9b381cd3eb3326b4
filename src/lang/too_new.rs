//! Tells code that is too new for the local toolchain from code that is wrong.

use super::{Source, Toolchains};

/// Something that LeetCode's toolchain has.
pub struct Feature {
    /// Names with spaces between. A report shows that the toolchain lacks one by naming it. Syntax has
    /// no name in the code, and is given as `NAME=WORD`, with a word that only its report has.
    pub names: &'static str,
    /// The first version that has them.
    pub since: &'static str,
}

/// What compilers and runtimes say, in lower case, of a name or a syntax that they do not know.
const UNKNOWN: [&str; 14] = [
    "not defined",
    "cannot import",
    "no attribute",
    "unexpected keyword",
    "no keyword",
    "syntaxerror",
    "cannot find symbol",
    "error: ",
    "is not a function",
    "undefined",
    "no method",
    "unstable",
    "cannot range",
    "requires go",
];

impl Source<'_> {
    /// A sentence if this report of a failure is about something that the toolchain is too old for.
    pub fn too_new(&self, report: &str, tools: &Toolchains) -> Option<String> {
        let lower = report.to_lowercase();
        UNKNOWN.iter().find(|sign| lower.contains(*sign))?;
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let has = |text: &str, name: &str| text.split(|it| !is_word(it)).any(|word| word == name);
        let named = self.language.new_features().iter().filter_map(|feature| {
            let mut names = feature.names.split_whitespace();
            let name = names.find_map(|name| match name.split_once('=') {
                Some((name, word)) => has(report, word).then_some(name),
                None => (has(report, name) && has(self.text, name)).then_some(name),
            })?;
            Some((numbers(feature.since), feature.since, name))
        });
        let (needed, since, name) = named.max()?;
        let about = self.language.about();
        let local = numbers(&tools.version(&tools.tool(about).ok()?)?);
        let shown = Vec::from_iter(local.iter().take(needed.len()).map(u32::to_string)).join(".");
        let runtime = if about.programs[0] == "node" {
            "Node.js"
        } else {
            about.title
        };
        (!local.is_empty() && local < needed).then(|| {
            format!("`{name}` needs {runtime} {since} or newer, and this is {shown}. LeetCode has it, so the code may be right.")
        })
    }
}

/// The parts of the first version in the text, as in `go version go1.21.4`.
pub(super) fn numbers(text: &str) -> Vec<u32> {
    let rest = text.trim_start_matches(|it: char| !it.is_ascii_digit());
    let version = rest
        .split(|it: char| !it.is_ascii_digit() && it != '.')
        .next();
    let parts = version.unwrap_or_default().split('.');
    parts.map_while(|part| part.parse().ok()).collect()
}
