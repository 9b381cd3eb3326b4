//! Attempts as a table for spreadsheets.

use std::io::{self, Write};

use crate::record::{Attempt, Outcome, Rating};
use crate::text::printable;

pub struct CsvWriter<W: Write>(csv::Writer<W>);

impl<W: Write> CsvWriter<W> {
    pub fn new(out: W) -> io::Result<Self> {
        let mut sheet = Self(csv::Writer::from_writer(out));
        let header = "id,drill,language,finished_at,outcome,seconds,failed_checks,hints,rating,\
                      mistakes,saw_solution,slow,away,interview,code";
        sheet.row(header.split(','))?;
        Ok(sheet)
    }

    pub fn add(&mut self, attempt: &Attempt, rating: Rating) -> io::Result<()> {
        self.row([
            &*attempt.id,
            &attempt.drill,
            attempt.language.as_deref().unwrap_or_default(),
            &attempt.finished_at.to_rfc3339(),
            match attempt.outcome {
                Outcome::Passed => "passed",
                Outcome::GaveUp => "gave_up",
            },
            &attempt.seconds.map(|n| n.to_string()).unwrap_or_default(),
            &attempt.failed_checks.to_string(),
            &attempt.hints.to_string(),
            rating.name(),
            &attempt.mistakes.join(" "),
            &attempt.saw_solution.to_string(),
            &attempt.slow.to_string(),
            &attempt.away.to_string(),
            &attempt.interview.to_string(),
            attempt.code.as_deref().unwrap_or_default(),
        ])
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }

    fn row<'a>(&mut self, cells: impl IntoIterator<Item = &'a str>) -> io::Result<()> {
        let written = self.0.write_record(cells.into_iter().map(as_text));
        // The crate's own conversion to `io::Error` hides the error's kind, which is how a closed
        // pipe is recognised.
        written.map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    }
}

/// A leading apostrophe keeps a spreadsheet from reading the cell as a formula.
fn as_text(cell: &str) -> String {
    let formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let mark = if formula || cell.starts_with(['\t', '\r']) {
        "'"
    } else {
        ""
    };
    mark.to_owned() + &Vec::from_iter(cell.split('\r').map(printable)).join("\r")
}
