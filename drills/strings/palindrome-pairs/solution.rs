use std::collections::HashMap;

impl Solution {
    pub fn palindrome_pairs(words: Vec<String>) -> Vec<Vec<i32>> {
        let reversed = |text: &str| text.chars().rev().collect::<String>();
        let mut index = HashMap::new();
        for (i, word) in (0..).zip(&words) {
            index.insert(reversed(word), i);
        }
        let mut pairs = Vec::new();
        for (i, word) in (0..).zip(&words) {
            for cut in 0..=word.len() {
                let (front, back) = word.split_at(cut);
                let j = *index.get(front).unwrap_or(&i);
                if j != i && back == reversed(back) {
                    pairs.push(vec![i, j]);
                }
                let j = *index.get(back).unwrap_or(&i);
                if cut > 0 && j != i && front == reversed(front) {
                    pairs.push(vec![j, i]);
                }
            }
        }
        pairs
    }
}
