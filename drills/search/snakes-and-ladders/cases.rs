const SIDE: i32 = board::MAX_SIDE as i32;

/// The squares where a snake or a ladder starts and ends.
type Jump = (i32, i32);

const CASE_COUNT: usize = 500;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    // One roll always finishes a side of 2, and two nearly always finish a side of 3.
    let n = draw.int_like(2..=SIDE, |rng| match rng.chance(0.03) {
        true => 2,
        false => rng.side(3..=SIDE as usize) as i32,
    });
    let last = n * n;
    let jumps = draw.vec_like(
        0..=last as usize,
        |rng| propose_jumps(rng, last),
        |draw, (from, to)| {
            let from = draw.record_int(2..=last - 1, from);
            (from, draw.record_int(1..=last, to))
        },
    );
    board(n, jumps)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let last = SIDE * SIDE;
    let setbacks = (2..last).map(|from| (from, (from - 5).max(1)));
    let barrier = (last - 6..last).map(|from| (from, rng.int(1..=last - 7)));
    vec![
        Large::new("no jumps", board(SIDE, [])),
        Large::new("each roll gains one square", board(SIDE, setbacks)),
        Large::new("six snakes before the end", board(SIDE, barrier)),
    ]
}

fn valid(board: Vec<Vec<i32>>) -> Validity {
    jumps_within_board(&board)?;
    let n = board.len() as i32;
    let ends = [1, n * n].map(|square| cell_of(n, square));
    require(
        ends.iter().all(|&(row, column)| board[row][column] == -1),
        "the first and last squares hold -1",
    )
}

/// The rolls left from each square, improved until none changes.
fn brute(board: Vec<Vec<i32>>) -> Option<i32> {
    let n = board.len() as i32;
    let last = n * n;
    let mut left = vec![last; last as usize + 1];
    left[last as usize] = 0;
    loop {
        let before = left.clone();
        for square in (1..last).rev() {
            for rolled in square + 1..=last.min(square + 6) {
                let (row, column) = cell_of(n, rolled);
                let end = usize::try_from(board[row][column]).unwrap_or(rolled as usize);
                left[square as usize] = left[square as usize].min(left[end] + 1);
            }
        }
        if left == before {
            return Some(if left[1] == last { -1 } else { left[1] });
        }
    }
}

/// A few patterns laid over each other.
fn propose_jumps(rng: &mut Rng, last: i32) -> Vec<Jump> {
    let mut jumps = Vec::new();
    for _ in 0..rng.pick(&[1, 1, 2, 2, 3]) {
        let at = rng.int(2..=last - 1);
        match rng.below(8) {
            // A barrier of snakes, perhaps with a gap.
            0 | 1 => {
                let width = rng.pick(&[5, 6, 6]);
                jumps.extend((at..at + width).map(|from| (from, rng.int(1..=at))));
            }
            // Each jump ends where the next begins.
            2 | 3 => {
                let mut from = rng.pick(&[at, 2 + at % 6]);
                for _ in 0..rng.int(2..=4) {
                    let to = rng.int(1..=last);
                    jumps.push((std::mem::replace(&mut from, to), to));
                }
            }
            // A ladder over a barrier, and a snake back to the foot of a better one.
            4 => {
                let (top, foot) = (rng.int(at..=last), rng.int(at..=last));
                jumps.extend((at..at + 6).map(|from| (from, 1)));
                jumps.extend([(rng.int(2..=at), top), (top + rng.int(1..=6), foot - 1)]);
                jumps.push((foot, last));
            }
            // Short hops, which leave a long way to go.
            5 => {
                let density = rng.pick(&[0.3, 0.7, 0.95]);
                for from in 2..last {
                    let to = from + rng.int(-7..=3);
                    jumps.extend(rng.chance(density).then_some((from, to)));
                }
            }
            _ => {
                let count = rng.pick(&[1, 2, 3, last / 4, last / 2, last]);
                jumps.extend((0..count).map(|_| (rng.int(2..=last - 1), rng.int(1..=last))));
            }
        }
    }
    jumps
}

fn board(n: i32, jumps: impl IntoIterator<Item = Jump>) -> Vec<Vec<i32>> {
    let mut board = vec![vec![-1; n as usize]; n as usize];
    for (from, to) in jumps {
        let (row, column) = cell_of(n, from);
        board[row][column] = to;
    }
    board
}

fn cell_of(n: i32, square: i32) -> Cell {
    let (height, along) = ((square - 1) / n, (square - 1) % n);
    let column = if height % 2 == 0 {
        along
    } else {
        n - 1 - along
    };
    ((n - 1 - height) as usize, column as usize)
}

fn past_limits(_: &mut Rng) -> Vec<Large> {
    vec![
        Large::past_limits("a large board with no jumps", [5, 160], |side| {
            board(side as i32, [])
        })
        .work_of(|n| n * n),
    ]
}
