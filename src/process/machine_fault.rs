//! The error for a process that failed because of the machine, and may work if it is run again.

use std::fmt;

#[derive(Debug)]
pub struct MachineFault {
    what: String,
    output: String,
}

impl MachineFault {
    /// `what` says what went wrong, and `output` is what the process printed.
    pub fn new(what: &str, output: &str) -> Self {
        Self {
            what: what.to_owned(),
            output: format!("{:.2000}", output.trim()),
        }
    }
}

impl fmt::Display for MachineFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { what, output } = self;
        let message = format!(
            "{what}, through no fault of the code; check that the machine has memory and disk \
             space to spare, and run `etude doctor`\n{output}"
        );
        formatter.write_str(message.trim_end())
    }
}

impl std::error::Error for MachineFault {}
