impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let s = s.as_bytes();
        let (mut wanted, mut window) = ([0; 26], [0; 26]);
        for letter in p.bytes() {
            wanted[usize::from(letter - b'a')] += 1;
        }

        let mut starts = Vec::new();
        for end in 0..s.len() {
            window[usize::from(s[end] - b'a')] += 1;
            if end >= p.len() {
                window[usize::from(s[end - p.len()] - b'a')] -= 1;
            }
            if window == wanted {
                starts.push((end + 1 - p.len()) as i32);
            }
        }
        starts
    }
}
