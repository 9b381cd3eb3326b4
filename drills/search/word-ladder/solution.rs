use std::collections::{HashMap, HashSet, VecDeque};

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        // A pattern is what stands before and after one position.
        fn patterns(word: &str) -> impl Iterator<Item = (&str, &str)> {
            (0..word.len()).map(move |i| (&word[..i], &word[i + 1..]))
        }
        let mut matching: HashMap<_, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for pattern in patterns(word) {
                matching.entry(pattern).or_default().push(word);
            }
        }

        let mut seen = HashSet::from([begin_word.as_str()]);
        let mut queue = VecDeque::from([(begin_word.as_str(), 1)]);
        while let Some((word, length)) = queue.pop_front() {
            if word == end_word {
                return length;
            }
            for pattern in patterns(word) {
                for next in matching.remove(&pattern).unwrap_or_default() {
                    if seen.insert(next) {
                        queue.push_back((next, length + 1));
                    }
                }
            }
        }
        0
    }
}
