impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let n = n as usize;
        let mut paths = vec![1; n];
        for _ in 1..m {
            for c in 1..n {
                paths[c] += paths[c - 1];
            }
        }
        paths[n - 1]
    }
}
