impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        fn extend(
            start: i32,
            n: i32,
            missing: i32,
            chosen: &mut Vec<i32>,
            all: &mut Vec<Vec<i32>>,
        ) {
            if missing == 0 {
                all.push(chosen.clone());
                return;
            }
            for number in start..=n - missing + 1 {
                chosen.push(number);
                extend(number + 1, n, missing - 1, chosen, all);
                chosen.pop();
            }
        }

        let mut all = Vec::new();
        extend(1, n, k, &mut Vec::new(), &mut all);
        all
    }
}
