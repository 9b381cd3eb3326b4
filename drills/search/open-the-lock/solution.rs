use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let number = |code: &str| code.parse::<usize>().unwrap();
        let target = number(&target);
        let mut seen = [false; 10_000];
        for code in &deadends {
            seen[number(code)] = true;
        }
        if seen[0] {
            return -1;
        }

        seen[0] = true;
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((code, turns)) = queue.pop_front() {
            if code == target {
                return turns;
            }
            for place in [1, 10, 100, 1000] {
                let digit: usize = code / place % 10;
                for turned in [(digit + 1) % 10, (digit + 9) % 10] {
                    let next = code - digit * place + turned * place;
                    if !seen[next] {
                        seen[next] = true;
                        queue.push_back((next, turns + 1));
                    }
                }
            }
        }
        -1
    }
}
