use std::collections::HashMap;

#[derive(Default)]
struct TrieNode {
    children: HashMap<char, TrieNode>,
}

impl Solution {
    pub fn count_prefixes(words: Vec<String>) -> i32 {
        let mut root = TrieNode::default();
        let mut count = 0;
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                node = node.children.entry(letter).or_insert_with(|| {
                    count += 1;
                    TrieNode::default()
                });
            }
        }
        count
    }
}
