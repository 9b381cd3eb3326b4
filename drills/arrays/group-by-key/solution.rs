use std::collections::HashMap;

impl Solution {
    pub fn group_by_ends(words: Vec<String>) -> Vec<Vec<String>> {
        let mut places = HashMap::new();
        let mut groups: Vec<Vec<String>> = Vec::new();
        for word in words {
            let letters = word.as_bytes();
            let key = (letters[0], letters[letters.len() - 1]);
            let place = *places.entry(key).or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[place].push(word);
        }
        groups
    }
}
