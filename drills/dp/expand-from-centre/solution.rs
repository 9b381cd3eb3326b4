impl Solution {
    pub fn palindrome_width(s: String, left: i32, right: i32) -> i32 {
        let s = s.as_bytes();
        let outwards = s[..=left as usize].iter().rev().zip(&s[right as usize..]);
        let steps = outwards.take_while(|(a, b)| a == b).count() as i32;
        2 * steps + right - left - 1
    }
}
