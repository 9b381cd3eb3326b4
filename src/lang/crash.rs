//! What is said of a crash, in any language.

pub const STOPPED: &str = "It was stopped here:";
pub const OUT_OF_MEMORY: &str = "It asked for more memory than there is.";
pub const STACK_OVERFLOW: &str = "Stack overflow: the recursion is too deep or never ends.";

/// Starts a compiled harness's last line, `etude-crash CAUSE OFFSET...`.
const MARK: &str = "\netude-crash ";

pub struct LastWords<'a> {
    /// The byte of standard error at which the line starts.
    pub at: usize,
    pub cause: &'a str,
    pub offsets: &'a str,
}

impl<'a> LastWords<'a> {
    pub fn find(stderr: &'a str) -> Option<Self> {
        let at = stderr.rfind(MARK)?;
        let line = stderr[at + MARK.len()..].lines().next()?;
        let (cause, offsets) = line.split_once(' ').unwrap_or((line, ""));
        Some(Self { at, cause, offsets })
    }

    /// The cause in a sentence, then the `place` where it happened.
    pub fn explain(&self, place: &str) -> String {
        let cause = match self.cause {
            "stopped" if !place.contains("\n  at ") => return String::new(),
            "stopped" => STOPPED,
            "stack" => {
                "Stack overflow: the recursion is too deep or never ends, or a local array is too \
                 large."
            }
            "null" => "Segmentation fault: it used a null pointer.",
            "pointer" => "Segmentation fault: a bad pointer or index.",
            "division" => "Arithmetic fault: most likely a division by zero.",
            "exit" => "The program called exit instead of returning.",
            "trap" => "It ran into undefined behaviour, such as a bad index or a missing return.",
            _ => "The program aborted.",
        };
        format!("{cause}{place}")
    }
}
