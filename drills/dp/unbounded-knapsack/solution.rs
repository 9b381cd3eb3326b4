impl Solution {
    pub fn can_fill_exactly(sizes: Vec<i32>, target: i32) -> bool {
        let target = target as usize;
        let mut reachable = vec![false; target + 1];
        reachable[0] = true;
        for &size in &sizes {
            let size = size as usize;
            for total in size..=target {
                reachable[total] |= reachable[total - size];
            }
        }
        reachable[target]
    }
}
