impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        for letter in s.bytes() {
            counts[usize::from(letter)] += 1;
        }
        let length: i32 = counts.iter().map(|count| count - count % 2).sum();
        length + i32::from(length < s.len() as i32)
    }
}
