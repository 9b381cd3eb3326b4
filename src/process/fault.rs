//! The ways in which code can fail to answer. Harnesses send a kind, and it is worded here.

const ENDLESS_RECURSION: &str = "the recursion is too deep or never ends";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FaultKind {
    /// The code cannot be called at all: bad syntax, or no such function.
    Rejected,
    /// It returned something that cannot be written down, such as a list with a cycle.
    Invalid,
    /// It threw, crashed or exited.
    Error,
    StackOverflow,
    TimeLimit,
    MemoryLimit,
}

impl FaultKind {
    /// Whether the code would have gone on for ever, in a loop or in a recursion.
    pub fn is_endless(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::StackOverflow
        )
    }
}

impl Fault {
    pub fn new(kind: FaultKind, message: impl Into<String>) -> Self {
        let message = message.into().trim_end().to_owned();
        Self { kind, message }
    }

    /// Reads a JSON array of a kind and its details, as `docs/languages.md` lists them.
    /// `missing_function` is the message for a file that lacks the function.
    pub fn parse(json: &str, missing_function: &str) -> Option<Self> {
        let fields: Vec<String> = serde_json::from_str(json).ok()?;
        let rejected = |message: &str| Self::new(FaultKind::Rejected, message);
        let error = |message: &str| Self::new(FaultKind::Error, message);
        Some(
            match Vec::from_iter(fields.iter().map(String::as_str))[..] {
                ["syntax", report] => rejected(report),
                ["missing"] => rejected(missing_function),
                ["missing", report] => rejected(&join_lines(report, missing_function)),
                ["undefined-symbol", name] => {
                    rejected(&format!("`{name}` is declared, but never defined."))
                }
                ["unlinkable", report] => rejected(&format!("The file cannot be linked: {report}")),
                ["exception", report] => error(report),
                ["thrown-value", value] => error(&format!("It threw {value}.")),
                ["exit", trace] => Self::exit(trace),
                ["stopped", trace] => Self::stopped(trace),
                ["stopped-in-loop", trace] => {
                    error(&join_lines("It was stopped in this loop:", trace))
                }
                ["last-seen", trace] => error(&join_lines("It was last seen here:", trace)),
                ["stack-overflow", report] => Self::new(FaultKind::StackOverflow, report),
                ["stack-overflow", name, trace] => {
                    let headline = format!("{name}: {ENDLESS_RECURSION}");
                    Self::new(FaultKind::StackOverflow, join_lines(&headline, trace))
                }
                ["out-of-memory", report] => Self::new(FaultKind::MemoryLimit, report),
                ["too-long"] => Self::too_long(),
                ref fields => Self::new(FaultKind::Invalid, invalid_answer(fields)?),
            },
        )
    }

    pub fn stack_overflow(trace: &str) -> Self {
        let sentence = format!("Stack overflow: {ENDLESS_RECURSION}.");
        Self::new(FaultKind::StackOverflow, join_lines(&sentence, trace))
    }

    /// For a language that puts local arrays on the stack.
    pub fn stack_overflow_or_large_array(trace: &str) -> Self {
        let sentence =
            format!("Stack overflow: {ENDLESS_RECURSION}, or a local array is too large.");
        Self::new(FaultKind::StackOverflow, join_lines(&sentence, trace))
    }

    pub fn out_of_memory(trace: &str) -> Self {
        let sentence = "It asked for more memory than there is.";
        Self::new(FaultKind::MemoryLimit, join_lines(sentence, trace))
    }

    pub fn arithmetic(trace: &str) -> Self {
        let sentence = "Arithmetic fault: most likely a division by zero.";
        Self::new(FaultKind::Error, join_lines(sentence, trace))
    }

    pub fn exit(trace: &str) -> Self {
        let sentence = "The program called exit instead of returning.";
        Self::new(FaultKind::Error, join_lines(sentence, trace))
    }

    /// Where code was when etude interrupted it. With no trace there is nothing to say.
    pub fn stopped(trace: &str) -> Self {
        match trace {
            "" => Self::new(FaultKind::Error, ""),
            _ => Self::new(FaultKind::Error, join_lines("It was stopped here:", trace)),
        }
    }

    pub(super) fn too_long() -> Self {
        Self::new(FaultKind::Invalid, "The answer is far too long.")
    }

    /// Whether it exceeded the limit on time or on memory.
    pub fn is_limit(&self) -> bool {
        matches!(self.kind, FaultKind::TimeLimit | FaultKind::MemoryLimit)
    }

    pub fn is_endless(&self) -> bool {
        self.kind.is_endless()
    }
}

fn invalid_answer(fields: &[&str]) -> Option<String> {
    Some(match fields {
        ["list-cycle"] => "The answer is a list with a cycle.".into(),
        ["tree-cycle"] => "The answer is a tree with a cycle.".into(),
        ["contains-itself"] => "The answer is a list that holds itself.".into(),
        ["bad-value", value] => format!("The answer cannot be written down: {value}"),
        ["bad-type", ty] => format!("The answer holds a value of type {ty}."),
        ["not-a-node", ty, wanted] => format!("The {ty} that it returned is no whole {wanted}."),
        ["not-a-string", function] => format!("{function} returned nothing, not a string."),
        ["not-a-string", function, ty] => {
            format!("{function} returned a value of type {ty}, not a string.")
        }
        ["not-a-copy", node] => format!("Node {node} of the answer is the original, not a copy."),
        ["duplicate-node", node] => format!("The answer has two nodes with the value {node}."),
        ["misnumbered-graph"] => {
            "The answer is not node 1 of a graph with the values 1 to n.".into()
        }
        ["no-neighbors", node] => format!("Node {node} has no list of neighbors."),
        ["null-neighbor"] => "The answer has a null pointer among a node's neighbors.".into(),
        ["null-string"] => "The answer has NULL in place of a string.".into(),
        ["null-encoding"] => "The encoded text is NULL, not a string.".into(),
        ["null-array", name, size] => {
            format!("It gave NULL for an array, though {name} is {size}.")
        }
        ["size-unset", name] => format!("It did not set {name}."),
        ["size-negative", name, size] => format!("It set {name} to {size}."),
        _ => return None,
    })
}

/// Puts `rest`, which may be empty or start with a line break, under the first line.
fn join_lines(first: &str, rest: &str) -> String {
    format!("{first}\n{}", rest.trim_start_matches('\n'))
}

#[cfg(test)]
mod tests {
    use super::Fault;

    #[test]
    fn only_the_kind_makes_a_fault_endless() {
        let is_endless = |json| Fault::parse(json, "").unwrap().is_endless();
        assert!(is_endless(r#"["stack-overflow", ""]"#));
        assert!(!is_endless(r#"["exception", "in recursion: call stack"]"#));
    }

    #[test]
    fn the_manual_lists_kinds_that_are_understood() {
        let manual = include_str!("../../docs/languages.md");
        let kinds = manual.split('`').filter(|code| code.starts_with("[\""));
        let faults: Vec<_> = kinds.map(|json| Fault::parse(json, "")).collect();
        assert!(faults.len() > 25);
        assert!(faults.iter().all(Option::is_some), "{faults:#?}");
        assert_eq!(Fault::parse(r#"["no-such-kind"]"#, ""), None);
    }
}
