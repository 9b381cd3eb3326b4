use std::collections::{HashSet, VecDeque};

const MOVES: [(i32, i32); 8] = [
    (1, 2),
    (2, 1),
    (2, -1),
    (1, -2),
    (-1, -2),
    (-2, -1),
    (-2, 1),
    (-1, 2),
];

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let (x, y) = (x.abs(), y.abs());
        let mut seen = HashSet::from([(0, 0)]);
        let mut queue = VecDeque::from([(0, 0, 0)]);
        while let Some((a, b, moves)) = queue.pop_front() {
            if (a, b) == (x, y) {
                return moves;
            }
            for (da, db) in MOVES {
                let (na, nb) = (a + da, b + db);
                if (-2..=x + 2).contains(&na) && (-2..=y + 2).contains(&nb) && seen.insert((na, nb))
                {
                    queue.push_back((na, nb, moves + 1));
                }
            }
        }
        -1
    }
}
