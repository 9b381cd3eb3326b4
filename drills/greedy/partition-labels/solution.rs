impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let mut last = [0; 26];
        for (i, letter) in s.bytes().enumerate() {
            last[usize::from(letter - b'a')] = i;
        }
        let mut lengths = Vec::new();
        let (mut start, mut end) = (0, 0);
        for (i, letter) in s.bytes().enumerate() {
            end = end.max(last[usize::from(letter - b'a')]);
            if i == end {
                lengths.push((end - start + 1) as i32);
                start = i + 1;
            }
        }
        lengths
    }
}
