//! Reads a date as people type it.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use chrono::{Datelike, NaiveDate};

/// In chrono's notation, where `%B` also takes a month's first three letters, in any case.
const FORMATS: [&str; 14] = [
    "%Y-%m-%d",
    "%Y/%m/%d",
    "%Y.%m.%d",
    "%d-%m-%Y",
    "%d/%m/%Y",
    "%d.%m.%Y",
    "%m-%d-%Y",
    "%m/%d/%Y",
    "%m.%d.%Y",
    "%d %B %Y",
    "%d %B, %Y",
    "%d-%B-%Y",
    "%B %d %Y",
    "%B %d, %Y",
];
/// What may follow the number of the day, as in `1st March 2027`.
const DAY_SUFFIXES: [&str; 5] = ["", "st", "nd", "rd", "th"];

/// Accepts the text only if it can mean one date and no other. The error goes after the name of the
/// setting.
pub fn parse_date(text: &str) -> Result<NaiveDate> {
    let formats = FORMATS
        .iter()
        .flat_map(|format| DAY_SUFFIXES.map(|suffix| format.replace("%d", &format!("%d{suffix}"))));
    let dates: BTreeSet<NaiveDate> = formats
        .filter_map(|format| NaiveDate::parse_from_str(text.trim(), &format).ok())
        // chrono would read `27` as the year 27.
        .filter(|date| (1000..=9999).contains(&date.year()))
        .collect();
    match Vec::from_iter(dates)[..] {
        [date] => Ok(date),
        [one, other, ..] => bail!(
            "is ambiguous as {text:?}; write {one} for {}, or {other} for {}",
            one.format("%-d %B"),
            other.format("%-d %B")
        ),
        [] => bail!(
            "must be a date with all four digits of its year, as YYYY-MM-DD or like \"1 March \
             2027\", not {text:?}"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::parse_date;

    #[test]
    fn dates_are_read_as_people_type_them() {
        let first = "2027-03-01|2027-3-1|2027/03/01|2027.3.1| 1 March 2027 |1 mar 2027|01-Mar-2027|\
                     March 1, 2027|MAR 1 2027|1st March 2027|March 1st, 2027";
        for text in first.split('|') {
            assert_eq!(
                parse_date(text).unwrap().to_string(),
                "2027-03-01",
                "{text}"
            );
        }
        for text in ["25/03/2027", "3/25/2027", "25.3.2027"] {
            assert_eq!(
                parse_date(text).unwrap().to_string(),
                "2027-03-25",
                "{text}"
            );
        }
        assert_eq!(parse_date("04/04/2027").unwrap().to_string(), "2027-04-04");
    }

    #[test]
    fn a_date_with_two_meanings_is_refused_with_both() {
        for text in ["03/04/2027", "4-3-2027", "3.4.2027"] {
            let error = parse_date(text).unwrap_err().to_string();
            assert!(
                error.contains("2027-03-04 for 4 March, or 2027-04-03 for 3 April"),
                "{error}"
            );
        }
    }

    #[test]
    fn short_years_and_missing_days_are_refused() {
        let texts = "27-3-1|1 March 27|25/03/27|March 2027|1 March|2027-02-30|20270-3-1|soon|";
        for text in texts.split('|') {
            let error = parse_date(text).unwrap_err().to_string();
            assert!(error.contains("four digits"), "{text}: {error}");
        }
    }
}
