#[derive(Default)]
struct WordDictionary {
    children: [Option<Box<WordDictionary>>; 26],
    is_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')].get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes())
    }

    fn matches(&self, pattern: &[u8]) -> bool {
        let children = &self.children;
        match pattern {
            [] => self.is_word,
            [b'.', rest @ ..] => children.iter().flatten().any(|child| child.matches(rest)),
            [letter, rest @ ..] => children[usize::from(letter - b'a')]
                .as_ref()
                .is_some_and(|child| child.matches(rest)),
        }
    }
}
