impl Solution {
    pub fn letter_at(text: String, index: i32) -> char {
        text.as_bytes()[index as usize] as char
    }
}
