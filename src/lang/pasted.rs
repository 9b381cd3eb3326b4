//! Mends what copying from a web page or a chat does to code. No line moves.

use super::Source;

const INVISIBLE: [char; 5] = ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];

impl Source<'_> {
    pub fn cleaned(&self) -> String {
        cleaned(self.text, self.language.about().comment)
    }
}

fn cleaned(text: &str, comment: &str) -> String {
    let is_odd_space = |letter: char| letter.is_whitespace() && !letter.is_ascii();
    let text = text.replace(INVISIBLE, "").replace(is_odd_space, " ");
    let mut is_above_the_code = true;
    let lines = text.split('\n').map(|line| {
        let words = line.trim();
        let is_fence = (words.strip_prefix("```")).is_some_and(|it| {
            it.chars()
                .all(|it| it.is_ascii_alphanumeric() || "+#` ".contains(it))
        });
        // Further down, `//` may go on with a division.
        let is_title = is_above_the_code && comment != "//" && words.starts_with("//");
        is_above_the_code &= words.is_empty() || words.starts_with(comment) || is_fence || is_title;
        if is_fence || is_title { "" } else { line }
    });
    Vec::from_iter(lines).join("\n")
}

#[cfg(test)]
mod tests {
    use super::cleaned;

    #[test]
    fn fences_titles_and_odd_spaces_go_and_a_division_stays() {
        let pasted = "```python\n// 1. Two Sum\nx\u{a0}=\u{200b} (4\n// 2)\n```\n";
        assert_eq!(cleaned(pasted, "#"), "\n\nx = (4\n// 2)\n\n");
        assert_eq!(
            cleaned("// A title\n``` c++\nint x;", "//"),
            "// A title\n\nint x;"
        );
    }
}
