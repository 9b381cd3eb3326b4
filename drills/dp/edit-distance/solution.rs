impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        let n = word2.len();
        let mut previous: Vec<usize> = (0..=n).collect();
        for (i, x) in word1.bytes().enumerate() {
            let mut row = vec![i + 1; n + 1];
            for (j, y) in word2.bytes().enumerate() {
                row[j + 1] = if x == y {
                    previous[j]
                } else {
                    1 + previous[j].min(previous[j + 1]).min(row[j])
                };
            }
            previous = row;
        }
        previous[n] as i32
    }
}
