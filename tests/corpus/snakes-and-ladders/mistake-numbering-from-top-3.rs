impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let mut cells = vec![-1];
        for (i, mut row) in board.into_iter().enumerate().rev() {
            if i % 2 == 1 {
                row.reverse();
            }
            cells.splice(1..1, row);
        }
        let last = cells.len() - 1;
        let mut seen = vec![false; last + 1];
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((at, rolls)) = queue.pop_front() {
            if at == last {
                return rolls;
            }
            for rolled in (1..=6).map(|die| at + die).filter(|&s| s <= last) {
                let to = usize::try_from(cells[rolled]).unwrap_or(rolled);
                if !seen[rolled] {
                    seen[rolled] = true;
                    queue.push_back((to, rolls + 1));
                }
            }
        }
        -1
    }
}
