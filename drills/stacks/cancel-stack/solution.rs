impl Solution {
    pub fn cancel_pairs(s: String) -> String {
        let mut kept = String::new();
        for letter in s.chars() {
            if kept.ends_with(letter) {
                kept.pop();
            } else {
                kept.push(letter);
            }
        }
        kept
    }
}
