impl Solution {
    pub fn max_vowels(s: String, k: i32) -> i32 {
        let (s, k) = (s.as_bytes(), k as usize);
        let is_vowel = |letter: u8| b"aeiou".contains(&letter);
        let (mut count, mut best) = (0, 0);
        for (i, &letter) in s.iter().enumerate() {
            if is_vowel(letter) {
                count += 1;
            }
            if i >= k && is_vowel(s[i - k]) {
                count -= 1;
            }
            best = best.max(count);
        }
        best
    }
}
