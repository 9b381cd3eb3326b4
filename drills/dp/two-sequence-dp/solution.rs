impl Solution {
    pub fn longest_common_run(a: String, b: String) -> i32 {
        let mut longest = 0;
        let mut previous = vec![0; b.len() + 1];
        for x in a.bytes() {
            let mut row = vec![0; b.len() + 1];
            for (j, y) in b.bytes().enumerate() {
                if x == y {
                    row[j + 1] = previous[j] + 1;
                    longest = longest.max(row[j + 1]);
                }
            }
            previous = row;
        }
        longest
    }
}
