//! The help page: every key, and what goes into a rating.

use ratatui::text::Text;

use crate::view::page::{Page, padded, span};
use crate::view::style::{ACCENT, PLAIN};

const KEYS: [(&str, &str); 13] = [
    (
        "e  E  c",
        "Edit; edit in a pane of tmux; check. A save is checked for free.",
    ),
    (
        "x  m  D",
        "Run your code on any input; step through it; start a debugger.",
    ),
    ("h", "The next hint. The rating is then at best `hard`."),
    (
        "l  P",
        "The lesson and the code, which make a review `again`; the primers.",
    ),
    (
        "u  z",
        "The solution's steps, for an attempt that is not rated; a quiz.",
    ),
    (
        "t",
        "Step through a drill's search, or else its model solution.",
    ),
    (
        "a  v",
        "Your note on this drill; your sheet for before the interview.",
    ),
    (
        "w  i",
        "Write this drill in another language; mark a new one as known.",
    ),
    (
        "p  s  g",
        "Pause; put the drill off until tomorrow; give up.",
    ),
    (
        "d  b",
        "Today's list; all drills, where `g` makes one your goal.",
    ),
    (
        "o",
        "Options: level, list, goals, date, minutes and old solutions.",
    ),
    (
        "tab 1-4 r",
        "After an attempt: compare the codes; rate it; write it once more.",
    ),
    (
        "↑↓  q",
        "Scroll; quit. The attempt waits, with its code and its clock.",
    ),
];

const CHECKS: &str = "A check counts as failed only when you ask for it, and your code passes all \
that you can see but fails a hidden case. Two make the rating `hard`, and four `again`. Anything \
else costs only time.";

pub fn page(width: usize) -> Text<'static> {
    let mut page = Page::new(width);
    for (keys, meaning) in KEYS {
        page.item(span(padded(keys, 11), ACCENT.bold()), meaning, PLAIN);
    }
    page.gap();
    page.prose(CHECKS);
    page.prose("Outside this screen: `etude stats`, `plan`, `interview`, `undo` and `--help`.");
    page.finish()
}
