use crate::kit::prelude::*;

const SIDE: usize = 200;
const HIGHEST: i32 = 100_000;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>,);
    type Answer = Vec<Cell>;

    fn generate(draw: &mut Draw) -> Self::Args {
        // Level channels between high walls make the water wind in all four directions.
        if draw.chance(0.3) {
            (draw.board(1..=SIDE, 1..=SIDE, &[1, 3, 0, 2]).cells,)
        } else {
            (draw.matrix(1..=SIDE, 1..=SIDE, 0..=HIGHEST),)
        }
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let basin = |side: usize| {
            let mut heights = vec![vec![1; side]; side];
            for row in &mut heights[1..side - 1] {
                row[1..side - 1].fill(0);
            }
            (heights,)
        };
        let mut slope: Vec<Vec<usize>> = (0..SIDE)
            .map(|row| (row * SIDE..(row + 1) * SIDE).collect())
            .collect();
        slope
            .iter_mut()
            .skip(1)
            .step_by(2)
            .for_each(|row| row.reverse());
        vec![
            Large::growing("a level basin with a rim", [40, SIDE], basin)
                .exposes("search-from-every-cell"),
            Large::new("one slope that snakes through every cell", (slope,)),
        ]
    }

    fn valid((heights,): Self::Args) -> Validity {
        rectangle(heights.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a height", heights.iter().flatten(), 0..=HIGHEST)
    }

    /// Pours water on each cell in turn.
    fn brute((heights,): Self::Args) -> Option<Self::Answer> {
        let (rows, columns) = (heights.len(), heights[0].len());
        let drains_both_ways = |&start: &Cell| {
            let (mut wet, mut done) = (vec![start], 0);
            while let Some(&(row, column)) = wet.get(done) {
                for (r, c) in sides((row, column), rows, columns) {
                    if heights[r][c] <= heights[row][column] && !wet.contains(&(r, c)) {
                        wet.push((r, c));
                    }
                }
                done += 1;
            }
            let touches = |row, column| wet.iter().any(|&(r, c)| r == row || c == column);
            touches(0, 0) && touches(rows - 1, columns - 1)
        };
        let cells = (0..rows * columns).map(|at| (at / columns, at % columns));
        (rows * columns <= 64).then(|| cells.filter(drains_both_ways).collect())
    }
}
