impl Solution {
    pub fn combination_sum2(mut candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        fn extend(rest: &[i32], left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if left == 0 {
                all.push(chosen.clone());
                return;
            }
            for (i, &value) in rest.iter().enumerate() {
                if value > left {
                    break;
                }
                if i > 0 && value == rest[i - 1] {
                    continue;
                }
                chosen.push(value);
                extend(&rest[i + 1..], left - value, chosen, all);
                chosen.pop();
            }
        }

        candidates.sort_unstable();
        let mut all = Vec::new();
        extend(&candidates, target, &mut Vec::new(), &mut all);
        all
    }
}
