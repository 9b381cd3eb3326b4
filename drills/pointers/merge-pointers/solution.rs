use std::cmp::Ordering;

impl Solution {
    pub fn shared_values(first: Vec<i32>, second: Vec<i32>) -> Vec<i32> {
        let mut shared = Vec::new();
        let (mut i, mut j) = (0, 0);
        while i < first.len() && j < second.len() {
            match first[i].cmp(&second[j]) {
                Ordering::Less => i += 1,
                Ordering::Greater => j += 1,
                Ordering::Equal => {
                    shared.push(first[i]);
                    i += 1;
                    j += 1;
                }
            }
        }
        shared
    }
}
