impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn extend(nums: &[i32], used: &mut [bool], placed: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if placed.len() == nums.len() {
                all.push(placed.clone());
                return;
            }
            for (index, &num) in nums.iter().enumerate() {
                if !used[index] {
                    used[index] = true;
                    placed.push(num);
                    extend(nums, used, placed, all);
                    placed.pop();
                    used[index] = false;
                }
            }
        }

        let mut used = vec![false; nums.len()];
        let mut all = Vec::new();
        extend(&nums, &mut used, &mut Vec::new(), &mut all);
        all
    }
}
