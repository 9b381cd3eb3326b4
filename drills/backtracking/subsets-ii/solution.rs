impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        fn extend(rest: &[i32], chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            all.push(chosen.clone());
            for (i, &num) in rest.iter().enumerate() {
                if i > 0 && num == rest[i - 1] {
                    continue;
                }
                chosen.push(num);
                extend(&rest[i + 1..], chosen, all);
                chosen.pop();
            }
        }

        nums.sort_unstable();
        let mut all = Vec::new();
        extend(&nums, &mut Vec::new(), &mut all);
        all
    }
}
