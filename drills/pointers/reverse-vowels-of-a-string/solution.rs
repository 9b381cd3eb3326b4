impl Solution {
    pub fn reverse_vowels(s: String) -> String {
        let is_vowel = |letter: char| "aeiouAEIOU".contains(letter);
        let mut chars: Vec<char> = s.chars().collect();
        let (mut left, mut right) = (0, chars.len() - 1);
        while left < right {
            if !is_vowel(chars[left]) {
                left += 1;
            } else if !is_vowel(chars[right]) {
                right -= 1;
            } else {
                chars.swap(left, right);
                left += 1;
                right -= 1;
            }
        }
        chars.into_iter().collect()
    }
}
