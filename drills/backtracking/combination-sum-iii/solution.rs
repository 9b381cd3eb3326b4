impl Solution {
    pub fn combination_sum3(k: i32, n: i32) -> Vec<Vec<i32>> {
        fn extend(start: i32, k: usize, left: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if chosen.len() == k {
                if left == 0 {
                    all.push(chosen.clone());
                }
                return;
            }
            for number in start..=left.min(9) {
                chosen.push(number);
                extend(number + 1, k, left - number, chosen, all);
                chosen.pop();
            }
        }

        let mut all = Vec::new();
        extend(1, k as usize, n, &mut Vec::new(), &mut all);
        all
    }
}
