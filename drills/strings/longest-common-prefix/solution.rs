impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let first = &strs[0];
        for (i, letter) in first.bytes().enumerate() {
            for text in &strs {
                if text.as_bytes().get(i) != Some(&letter) {
                    return first[..i].to_owned();
                }
            }
        }
        first.clone()
    }
}
