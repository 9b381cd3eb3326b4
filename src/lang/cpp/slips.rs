//! The usual misuse of C++ that no warning of gcc or clang tells from harmless code.

use crate::lang::scan;
use crate::process::Slip;
use crate::text::line_at;

/// A bound such as `i < items.size() - 1`, which wraps round where there are too few items.
pub fn unsigned_size(source: &str) -> Option<Slip> {
    let tokens = scan::tokens(source);
    tokens.windows(9).find_map(|window| {
        let words = Vec::from_iter(window.iter().map(|token| token.text));
        let [
            a,
            b,
            name,
            ".",
            size @ ("size" | "length"),
            "(",
            ")",
            "-",
            less,
        ] = words[..]
        else {
            return None;
        };
        let is_upper_bound = b == "<" || [a, b] == ["<", "="];
        let is_number_or_name = less.starts_with(char::is_alphanumeric);
        let line = line_at(source, Some(window[2].offset)).to_string();
        let size = format!("{name}.{size}()");
        Slip::parse(&["unsigned-size", &line, &size, less])
            .filter(|_| is_upper_bound && is_number_or_name)
    })
}
