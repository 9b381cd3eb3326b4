impl Solution {
    pub fn drop_spaces(chars: &mut Vec<char>) -> i32 {
        chars.retain(|&letter| letter != ' ');
        chars.len() as i32
    }
}
