//! Reads one line from left to right.

pub type Parsed<T> = Result<T, String>;

pub struct Cursor<'a> {
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { rest: line.trim() }
    }

    pub fn is_at(&self, text: &str) -> bool {
        let splits_a_word =
            |after: &str| text.ends_with(is_in_word) && after.starts_with(is_in_word);
        let after = self.rest.strip_prefix(text);
        after.is_some_and(|after| !splits_a_word(after))
    }

    /// Skips `text` if it comes next.
    pub fn skip(&mut self, text: &str) -> bool {
        let found = self.is_at(text);
        if found {
            self.take(text.len());
        }
        found
    }

    pub fn skip_any(&mut self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.skip(text))
    }

    pub fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.skip(text) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{text}`")))
        }
    }

    pub fn expect_end(&self) -> Parsed<()> {
        if self.rest.is_empty() {
            Ok(())
        } else {
            Err(self.expected("the end of the line"))
        }
    }

    pub fn word(&mut self) -> Parsed<&'a str> {
        if !self.rest.starts_with(char::is_alphabetic) {
            return Err(self.expected("a name"));
        }
        let end = self.rest.find(|letter| !is_in_word(letter));
        Ok(self.take(end.unwrap_or(self.rest.len())))
    }

    /// A whole number, in which a comma may come before each group of three digits.
    pub fn number(&mut self) -> Option<i128> {
        let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
        let mut end = digits(self.rest);
        while end > 0 && self.rest[end..].strip_prefix(',').map(digits) == Some(3) {
            end += 4;
        }
        let number = self.rest[..end].replace(',', "").parse().ok()?;
        self.take(end);
        Some(number)
    }

    /// The text between two backticks, spaces included.
    pub fn quoted(&mut self) -> Option<&'a str> {
        let (text, _) = self.rest.strip_prefix('`')?.split_once('`')?;
        self.take(text.len() + 2);
        Some(text)
    }

    /// One or more items, as in `a, b and c`.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.skip_any(&[", ", "and"]) {
            items.push(item(self)?);
        }
        // Otherwise a mistyped number such as `10,00` would be read as two.
        if self.is_at(",") {
            return Err(self.expected("three digits or a space after a comma"));
        }
        Ok(items)
    }

    pub fn expected(&self, what: &str) -> String {
        match self.rest {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at \"{rest}\""),
        }
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
