impl Solution {
    pub fn dice_neighbours(board: Vec<Vec<i32>>, square: i32) -> Vec<i32> {
        let n = board.len() as i32;
        let jump_from = |landed: i32| {
            let (level, along) = ((landed - 1) / n, (landed - 1) % n);
            let col = if level % 2 == 0 { along } else { n - 1 - along };
            board[(n - 1 - level) as usize][col as usize]
        };
        let last = (square + 6).min(n * n);
        (square + 1..=last)
            .map(|landed| match jump_from(landed) {
                -1 => landed,
                end => end,
            })
            .collect()
    }
}
