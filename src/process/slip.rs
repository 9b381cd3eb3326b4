//! Slips: misuses of a language that have nothing to do with the drill. Harnesses send a kind, and
//! it is worded here.

use serde::Deserialize;
use serde_json::Value;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slip {
    pub sentence: String,
    /// Whether it can only explain a crash or a hang, and never a wrong answer.
    pub ends_in_a_fault: bool,
}

impl Slip {
    /// Reads a list of slips, each a list of text: its kind, its line and its details.
    pub fn parse_all(found: &Value) -> Vec<Self> {
        let mut all = Vec::<Vec<&str>>::deserialize(found).unwrap_or_default();
        // One slip is often made on several lines, and saying it once is enough.
        let mut kinds = std::collections::HashSet::new();
        all.retain(|fields| kinds.insert(fields.first().copied()));
        all.iter().filter_map(|it| Self::parse(it)).collect()
    }

    pub fn parse(fields: &[&str]) -> Option<Self> {
        let [kind, line, details @ ..] = fields else {
            return None;
        };
        Some(Self {
            sentence: format!("Line {line}: {}", explanation(kind, details)?),
            ends_in_a_fault: *kind == "unsigned-size",
        })
    }
}

fn explanation(kind: &str, details: &[&str]) -> Option<String> {
    Some(match (kind, details) {
        ("return-in-loop", []) => "every way through this loop's body ends in a `return`, so the \
            loop never gets to a second pass. Does the last `return` belong after the loop?"
            .into(),
        ("prints-only", []) => "the function prints, but never returns a value. Only what it \
            returns counts as its answer."
            .into(),
        ("changed-in-loop", [name]) => format!(
            "`{name}` gains or loses items while a loop goes over it, which makes the loop skip \
             items or fail. Loop over a copy, or build a new one."
        ),
        ("shared-rows", []) => "this puts one and the same row in every place, so a change to one \
            row shows in all. Make a new row for each place."
            .into(),
        ("shared-default", [name]) => format!(
            "the default of `{name}` is made once, and every call shares it, so it still holds what \
             earlier calls put in. Let the default be `None`, and make a new one inside."
        ),
        ("tuple-against-list", []) => {
            "this compares a tuple with a list. The two are never equal, \
            even with the same items. Use tuples on both sides, or lists on both."
                .into()
        }
        ("list-in-set", []) => {
            "a list can be neither in a set nor the key of a dict, since it can \
            change. Use a tuple, such as `(row, column)`."
                .into()
        }
        ("stray-comma", []) => {
            "the comma at the end makes this a tuple of one item. Remove it.".into()
        }
        ("boxed-equality", [ty]) => format!(
            "`==` and `!=` on two `{ty}` objects ask whether they are the same object, which equal \
             values need not be. Use `equals`."
        ),
        ("default-sort", []) => "`sort()` with no comparison sorts as text, so 10 comes before 9. \
            For numbers, use `sort((a, b) => a - b)`."
            .into(),
        ("unsigned-size", [size, less]) => format!(
            "`{size}` is unsigned, so where it is below {less}, `{size} - {less}` is a huge number \
             and not a negative one. Convert it to `int` first."
        ),
        ("repeated-calls", [call, times, calls, distinct]) => format!(
            "`{call}` was worked out {times} times, with the same result each time. Of the first \
             {calls} calls only {distinct} had new arguments. Keep each result, and look it up."
        ),
        ("calls-itself", [call]) => format!(
            "`{call}` is called again with the same arguments before it has returned. Is a base \
             case missing, or a mark on what has been visited?"
        ),
        _ => return None,
    })
}
