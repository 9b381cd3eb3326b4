impl Solution {
    pub fn can_partition_k_subsets(nums: Vec<i32>, k: i32) -> bool {
        let total: i32 = nums.iter().sum();
        if total % k != 0 {
            return false;
        }
        let (target, full) = (total / k, (1 << nums.len()) - 1);

        // How full the open group is, for each set of items that can be placed.
        let mut levels = vec![None; full + 1];
        levels[0] = Some(0);
        for mask in 0..full {
            let Some(level) = levels[mask] else { continue };
            for (i, &num) in nums.iter().enumerate() {
                if mask & (1 << i) == 0 && level + num <= target {
                    levels[mask | (1 << i)] = Some((level + num) % target);
                }
            }
        }
        levels[full].is_some()
    }
}
