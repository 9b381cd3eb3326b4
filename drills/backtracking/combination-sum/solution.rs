impl Solution {
    pub fn combination_sum(candidates: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        fn decide(rest: &[i32], left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if left == 0 {
                all.push(chosen.clone());
                return;
            }
            let Some((&first, others)) = rest.split_first() else {
                return;
            };
            if first <= left {
                chosen.push(first);
                decide(rest, left - first, chosen, all);
                chosen.pop();
            }
            decide(others, left, chosen, all);
        }

        let mut all = Vec::new();
        decide(&candidates, target, &mut Vec::new(), &mut all);
        all
    }
}
