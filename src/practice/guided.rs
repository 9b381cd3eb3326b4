//! Puts a solution's steps into a stub, as comments.

use textwrap::Options;

use super::scratch::{as_comments, body_line};
use crate::drill::Signature;
use crate::lang::Language;

const WIDTH: usize = 88;

/// The steps of a class are grouped under lines such as `get:`, and each group goes into its method.
pub fn with_steps(
    stub: &str,
    steps: &[String],
    signature: &Signature,
    language: &dyn Language,
) -> String {
    let functions = signature.functions();
    let owner = match signature {
        Signature::Class(class) => &class.name,
        _ => &functions[0].name,
    }
    .as_str();
    let mut groups: Vec<(&str, String)> = Vec::new();
    for step in steps {
        let is_member = |name: &&str| {
            *name == signature.class_name() || functions.iter().any(|it| it.name == *name)
        };
        match step.strip_suffix(':').filter(is_member) {
            Some(name) => groups.push((name, String::new())),
            None if groups.is_empty() => groups.push((owner, format!("{step}\n"))),
            None => groups
                .last_mut()
                .into_iter()
                .for_each(|it| it.1 += &format!("{step}\n")),
        }
    }
    let mut lines = Vec::from_iter(stub.lines().map(str::to_owned));
    // Going backwards keeps the order of two groups that share a place.
    for (name, text) in groups.iter().rev() {
        let is_class = *name == signature.class_name();
        let at = body_line(&lines.join("\n"), name, is_class, language);
        let at = at.or_else(|| body_line(&lines.join("\n"), &functions[0].name, false, language));
        let at = at.map_or(lines.len(), |number| number - 1);
        let above = lines[..at].last().map_or("", String::as_str);
        let unit = if stub.contains("\n\t") { "\t" } else { "    " };
        let indent = format!("{}{unit}", indentation(above));
        let comments = as_comments(&wrapped(text), language);
        lines.splice(
            at..at,
            comments.lines().map(|line| format!("{indent}{line}")),
        );
    }
    lines.join("\n") + "\n"
}

fn wrapped(steps: &str) -> String {
    let steps = textwrap::dedent(steps);
    let fill = |step: &str| {
        let rest = format!("{}    ", indentation(step));
        textwrap::fill(step, Options::new(WIDTH).subsequent_indent(&rest))
    };
    Vec::from_iter(steps.lines().map(fill)).join("\n")
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::with_steps;
    use crate::catalogue::Catalogue;
    use crate::lang::{LANGUAGES, Python};

    #[test]
    fn every_stub_gains_all_its_steps_and_nothing_but_comments() {
        for drill in Catalogue::load(Path::new("/no/own/drills")).drills() {
            let signature = &drill.manifest().signature;
            for &language in LANGUAGES {
                let stub = language.stub(signature);
                let guided = with_steps(&stub, drill.steps(), signature, language);
                let is_code = |line: &&str| !line.trim().starts_with(language.about().comment);
                let code = |text| Vec::from_iter(str::lines(text).filter(is_code));
                assert_eq!(code(&guided), code(&stub), "{guided}");
                let mut sentences = drill.steps().iter().filter(|it| it.contains(' '));
                // A long step is wrapped over several comments.
                let squeezed = |text: &str| {
                    let text = text.replace(language.about().comment, "");
                    text.replace(char::is_whitespace, "")
                };
                let all = squeezed(&guided);
                assert!(sentences.all(|it| all.contains(&squeezed(it))), "{guided}");
                let last = guided.lines().last().unwrap();
                assert!(is_code(&last), "{guided}");
            }
        }
    }

    #[test]
    fn the_steps_of_a_class_go_into_their_methods() {
        let signature = "Bag() { add(get: int) -> int; get() -> int }"
            .parse()
            .unwrap();
        let steps = [
            "Keep a sum.",
            "get:",
            "  Return it.",
            "add:",
            "  If odd:",
            "    Add it.",
        ];
        let stub =
            "class Bag:\n    def add(self, get):\n        pass\n    def get(self):\n        pass\n";
        assert_eq!(
            with_steps(stub, &steps.map(String::from), &signature, &Python),
            "class Bag:
    # Keep a sum.
    def add(self, get):
        # If odd:
        #   Add it.
        pass
    def get(self):
        # Return it.
        pass
"
        );
    }
}
