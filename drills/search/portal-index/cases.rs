use crate::kit::prelude::*;

const SIDE: usize = 100;
const CELLS: &str = ".#AZBCDEFGHIJKLMNOPQRSTUVWXY";

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<String>,);
    type Answer = Vec<Vec<usize>>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let palette: Vec<char> = CELLS.chars().take(draw.pick(&[3, 5, 28])).collect();
        let mut board = draw.board(1..=SIDE, 1..=SIDE, &palette);
        draw.vec(0..=4, |draw| {
            let portal = draw.pick(&palette[2..]);
            draw.place(&mut board, portal)
        });
        (lines(&board.cells),)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let mixed: Vec<String> = (0..SIDE).map(|_| rng.text(SIDE, CELLS)).collect();
        vec![
            Large::growing("one letter everywhere", [20, SIDE], |side| {
                (vec!["Q".repeat(side); side],)
            }),
            Large::new("every letter, at random", (mixed,)),
        ]
    }

    fn valid((grid,): Self::Args) -> Validity {
        rectangle(grid.iter().map(String::len), 1..=SIDE, 1..=SIDE)?;
        spelled_with("the grid", &grid.concat(), &format!(".#{UPPERCASE}"))
    }

    /// One search of the joined rows for each letter.
    fn brute((grid,): Self::Args) -> Option<Self::Answer> {
        let cells = grid.concat();
        let places = |letter| cells.match_indices(letter).map(|(at, _)| at).collect();
        Some(UPPERCASE.chars().map(places).collect())
    }
}
