use std::collections::HashMap;

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let mut needed: HashMap<&str, i32> = HashMap::new();
        for word in &words {
            *needed.entry(word).or_insert(0) += 1;
        }
        let width = words[0].len();
        let mut starts = Vec::new();
        for offset in 0..width {
            let mut window: HashMap<&str, i32> = HashMap::new();
            let mut left = offset;
            for end in (offset + width..=s.len()).step_by(width) {
                let word = &s[end - width..end];
                *window.entry(word).or_insert(0) += 1;
                while window[word] > needed.get(word).copied().unwrap_or(0) {
                    *window.entry(&s[left..left + width]).or_insert(0) -= 1;
                    left += width;
                }
                if end - left == width * words.len() {
                    starts.push(left as i32);
                }
            }
        }
        starts
    }
}
