const CASE_COUNT: usize = 200;

fn generate(draw: &mut Draw) -> (Vec<Vec<i32>>, usize) {
    let n = draw.int_like(2..=board::MAX_SIDE as i32, |rng| {
        rng.side(board::SIDE) as i32
    });
    let last = n * n;
    let square = draw.uniform_int(1..=last);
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
    let board = rng.matrix(board::MAX_SIDE, board::MAX_SIDE, square::RANGE);
    vec![Large::new("a jump on every square", (board, 377))]
}

fn valid(board: Vec<Vec<i32>>, _: usize) -> Validity {
    jumps_within_board(&board)
}

/// Unrolls the board into one line.
fn brute(mut board: Vec<Vec<i32>>, square: usize) -> Vec<i32> {
    board.reverse();
    board
        .iter_mut()
        .skip(1)
        .step_by(2)
        .for_each(|row| row.reverse());
    let line = board.into_iter().flatten().zip(1..);
    let ends = line.map(|(jump, number)| if jump < 0 { number } else { jump });
    ends.skip(square).take(6).collect()
}
