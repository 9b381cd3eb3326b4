use crate::kit::prelude::*;

const SIDE: usize = 6;
const STEPS: usize = 10;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, usize, usize, usize);
    type Answer = usize;

    fn generate(draw: &mut Draw) -> Self::Args {
        let mut board = draw.board(1..=SIDE, 1..=SIDE, &[0, 1]);
        let (row, col) = draw.place(&mut board, 0).unwrap_or_default();
        let open = board
            .cells
            .iter()
            .flatten()
            .filter(|&&cell| cell == 0)
            .count();
        let k = draw.int(0..=open.min(7) as i32);
        (board.cells, row, col, k as usize)
    }

    fn large(_: &mut Rng) -> Vec<Large> {
        let open = [[0; SIDE]; SIDE];
        vec![
            Large::new("the longest walks from the middle", (open, 2, 3, STEPS)),
            Large::new(
                "the longest walks from a corner",
                (open, SIDE - 1, SIDE - 1, STEPS),
            ),
        ]
    }

    fn valid((grid, row, col, k): Self::Args) -> Validity {
        rectangle(grid.iter().map(Vec::len), 1..=SIDE, 1..=SIDE)?;
        all_within("a cell", grid.iter().flatten(), 0..=1)?;
        within("k", k, 0..=STEPS)?;
        require(
            grid.get(row).and_then(|line| line.get(col)) == Some(&0),
            "the start is an open cell",
        )
    }

    fn brute((grid, row, col, k): Self::Args) -> Option<Self::Answer> {
        let walks = (0..k).fold(vec![vec![(row, col)]], |walks, _| {
            extend_paths(&walks, &grid, &0)
        });
        Some(walks.len())
    }
}
