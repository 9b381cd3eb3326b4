impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        let n = text2.len();
        let mut previous = vec![0; n + 1];
        for x in text1.bytes() {
            let mut row = vec![0; n + 1];
            for (j, y) in text2.bytes().enumerate() {
                row[j + 1] = if x == y {
                    previous[j] + 1
                } else {
                    previous[j + 1].max(row[j])
                };
            }
            previous = row;
        }
        previous[n]
    }
}
