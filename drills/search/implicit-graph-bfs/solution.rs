use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn fewest_moves(start: i32, target: i32, modulus: i32, forbidden: Vec<i32>) -> i32 {
        let mut seen: HashSet<i32> = forbidden.into_iter().collect();
        if !seen.insert(start) {
            return -1;
        }
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((x, moves)) = queue.pop_front() {
            if x == target {
                return moves;
            }
            for next in [2 * x % modulus, (3 * x + 1) % modulus] {
                if seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
