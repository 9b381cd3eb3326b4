impl Solution {
    pub fn count_assignments(allowed: Vec<Vec<i32>>) -> i64 {
        let full: usize = (1 << allowed.len()) - 1;
        let mut ways = vec![0; full + 1];
        ways[0] = 1;
        for mask in 0..full {
            let worker = mask.count_ones() as usize;
            for (job, &may) in allowed[worker].iter().enumerate() {
                if may == 1 && mask & (1 << job) == 0 {
                    ways[mask | (1 << job)] += ways[mask];
                }
            }
        }
        ways[full]
    }
}
