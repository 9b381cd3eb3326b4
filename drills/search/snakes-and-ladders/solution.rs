use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        // There is no square 0.
        let mut jumps: Vec<i32> = vec![-1];
        for (height, row) in board.iter().rev().enumerate() {
            if height % 2 == 0 {
                jumps.extend(row);
            } else {
                jumps.extend(row.iter().rev());
            }
        }
        let last = jumps.len() - 1;

        let mut seen = vec![false; last + 1];
        seen[1] = true;
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((square, rolls)) = queue.pop_front() {
            if square == last {
                return rolls;
            }
            for rolled in (square + 1..=square + 6).filter(|&rolled| rolled <= last) {
                let next = match jumps[rolled] {
                    -1 => rolled,
                    jump => jump as usize,
                };
                if !seen[next] {
                    seen[next] = true;
                    queue.push_back((next, rolls + 1));
                }
            }
        }
        -1
    }
}
