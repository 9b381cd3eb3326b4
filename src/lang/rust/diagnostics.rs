//! Reads what rustc prints under `--error-format=json`.

use std::path::Path;

use serde::Deserialize;

const SOLUTION: &str = "solution.rs";
const GLUE: &str = "glue.rs";

pub struct Errors(Vec<Diagnostic>);

#[derive(Default, Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    code: Option<Code>,
    spans: Vec<Span>,
    /// The text that rustc would have printed.
    rendered: String,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    is_primary: bool,
}

impl Errors {
    /// A line that is not JSON, such as one about a limit, is kept as it is.
    pub fn parse(output: &str) -> Self {
        let diagnostics = output.lines().map(|line| {
            serde_json::from_str(line).unwrap_or_else(|_| Diagnostic {
                level: "error".to_owned(),
                rendered: format!("{line}\n"),
                ..Diagnostic::default()
            })
        });
        Self(diagnostics.filter(Diagnostic::is_error).collect())
    }

    /// Whether any is in the learner's file or in the glue that calls it.
    pub fn point_at_code(&self) -> bool {
        let mut spans = self.0.iter().flat_map(|error| &error.spans);
        spans.any(|span| [SOLUTION, GLUE].contains(&&*span.file_name))
    }

    /// Whether edition 2021 might accept the code. The commonest errors, of names and types, are the
    /// same in both, and are spared a second compile.
    pub fn may_be_of_the_edition(&self) -> bool {
        const IN_BOTH: [&str; 7] = [
            "E0308", "E0382", "E0384", "E0412", "E0433", "E0596", "E0599",
        ];
        let mut codes = self.0.iter().filter_map(|error| error.code.as_ref());
        !codes.any(|it| IN_BOTH.contains(&it.code.as_str()))
    }

    pub fn text(&self) -> String {
        render(&self.0)
    }

    /// The errors in the learner's own lines. If only the glue has any, the function does not fit.
    pub fn for_learner(self, path: &Path, missing_function: &str) -> String {
        let (in_glue, own): (Vec<_>, Vec<_>) = self.0.into_iter().partition(Diagnostic::is_in_glue);
        match in_glue.first() {
            Some(first) if own.is_empty() => {
                let headline = first.rendered.lines().next().unwrap_or_default();
                format!("{headline}\n{missing_function}")
            }
            _ => render(&own).replace(&format!(" {SOLUTION}:"), &format!(" {}:", path.display())),
        }
    }
}

impl Diagnostic {
    /// The closing count of errors has the level of an error too.
    fn is_error(&self) -> bool {
        let is_count = self.spans.is_empty() && self.message.starts_with("aborting due to");
        self.level.starts_with("error") && !is_count
    }

    fn is_in_glue(&self) -> bool {
        let primary = self.spans.iter().find(|span| span.is_primary);
        primary.is_some_and(|span| span.file_name == GLUE)
    }
}

/// Long output is cut short, since the first errors are the ones to fix.
fn render(errors: &[Diagnostic]) -> String {
    const MOST_BYTES: usize = 64 << 10;
    let text: String = errors.iter().map(|error| &*error.rendered).collect();
    let text = text.trim();
    text[..text.floor_char_boundary(MOST_BYTES)].to_owned()
}
