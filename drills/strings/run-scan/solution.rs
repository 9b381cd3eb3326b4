impl Solution {
    pub fn find_runs(s: String) -> Vec<Vec<i32>> {
        let s = s.as_bytes();
        let mut runs = Vec::new();
        let mut start = 0;
        while start < s.len() {
            let mut end = start;
            while end < s.len() && s[end] == s[start] {
                end += 1;
            }
            runs.push(vec![start as i32, (end - start) as i32]);
            start = end;
        }
        runs
    }
}
