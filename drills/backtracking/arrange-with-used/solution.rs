impl Solution {
    pub fn arrangements(n: i32, k: i32) -> Vec<Vec<i32>> {
        fn extend(k: usize, used: &mut [bool], placed: &mut Vec<i32>, all: &mut Vec<Vec<i32>>) {
            if placed.len() == k {
                all.push(placed.clone());
                return;
            }
            for index in 0..used.len() {
                if !used[index] {
                    used[index] = true;
                    placed.push(index as i32 + 1);
                    extend(k, used, placed, all);
                    placed.pop();
                    used[index] = false;
                }
            }
        }

        let mut used = vec![false; n as usize];
        let mut all = Vec::new();
        extend(k as usize, &mut used, &mut Vec::new(), &mut all);
        all
    }
}
