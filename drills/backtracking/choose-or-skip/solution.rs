impl Solution {
    pub fn ascending_selections(n: i32, k: i32) -> Vec<Vec<i32>> {
        fn decide(next: i32, n: i32, missing: i32, chosen: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if missing == 0 {
                all.push(chosen.clone());
                return;
            }
            if n - next + 1 < missing {
                return;
            }
            chosen.push(next);
            decide(next + 1, n, missing - 1, chosen, all);
            chosen.pop();
            decide(next + 1, n, missing, chosen, all);
        }

        let mut all = Vec::new();
        decide(1, n, k, &mut Vec::new(), &mut all);
        all
    }
}
