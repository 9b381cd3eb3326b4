impl Solution {
    pub fn distinct_selections(mut nums: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        fn extend(rest: &[i32], missing: usize, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if missing == 0 {
                all.push(chosen.clone());
                return;
            }
            for i in 0..=rest.len() - missing {
                if i > 0 && rest[i] == rest[i - 1] {
                    continue;
                }
                chosen.push(rest[i]);
                extend(&rest[i + 1..], missing - 1, chosen, all);
                chosen.pop();
            }
        }

        nums.sort_unstable();
        let mut all = Vec::new();
        extend(&nums, k as usize, &mut Vec::new(), &mut all);
        all
    }
}
