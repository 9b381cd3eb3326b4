use crate::kit::prelude::*;

const SIDE: usize = 20;

pub struct Cases;

impl Spec for Cases {
    type Args = (Vec<Vec<i32>>, usize);
    type Answer = Vec<i32>;

    const GENERATED: usize = 200;

    fn generate(draw: &mut Draw) -> Self::Args {
        let n = draw.int_like(2..=SIDE as i32, |rng| rng.side(2..=SIDE) as i32);
        let last = n * n;
        let square = draw.int_like(1..=last, |rng| rng.int(1..=last));
        let density = draw.unrecorded(|rng| rng.pick(&[0.1, 0.3, 0.6, 0.9]));
        let mut cell = || {
            let jump = draw.int_like(0..=last, |rng| {
                i32::from(rng.chance(density)) * rng.int(1..=last)
            });
            if jump == 0 { -1 } else { jump }
        };
        let board = (0..n).map(|_| (0..n).map(|_| cell()).collect());
        (board.collect(), square as usize)
    }

    fn large(rng: &mut Rng) -> Vec<Large> {
        let board: Vec<_> = (0..SIDE).map(|_| rng.ints(SIDE, 1..=400)).collect();
        vec![Large::new("a jump on every square", (board, 377))]
    }

    fn valid((board, square): Self::Args) -> Validity {
        let n = board.len();
        rectangle(board.iter().map(Vec::len), 2..=SIDE, n..=n)?;
        let jumps = board.iter().flatten().filter(|&&cell| cell != -1);
        all_within("a jump", jumps, 1..=(n * n) as i32)?;
        within("square", square, 1..=n * n)
    }

    /// Unrolls the board into one line.
    fn brute((mut board, square): Self::Args) -> Option<Self::Answer> {
        board.reverse();
        board
            .iter_mut()
            .skip(1)
            .step_by(2)
            .for_each(|row| row.reverse());
        let line = board.into_iter().flatten().zip(1..);
        let ends = line.map(|(jump, number)| if jump < 0 { number } else { jump });
        Some(ends.skip(square).take(6).collect())
    }
}
