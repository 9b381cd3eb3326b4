const CASE_COUNT: usize = 200;

/// Each has one solution, which plain backtracking finds in under 12,000 steps. The letters `a` to
/// `i` are empty cells, where 1 to 9 belong.
const PUZZLES: [&[u8; 81]; 3] = [
    b"f5b9hc41gg81f2deciicd75ab6h8d73f9ae21beh4gcif3ifea2gh42fhd3ei7adgca96hbeea9bgh6dc",
    b"8d6egicab9cg4a2h6ebe16hcd97dhc796b51e7ba3dfhi6aih2e7cdcbh9daegfgi5b6ha4cafdceg928",
    b"6ic81gb4eedhifb3a7g2adceif8a765834ib43e6bihg1b8i1gdfecc1d7ihe2f9fb3ea7hdhegbd6aci",
];

/// Renaming digits, moving lines within a band and revealing cells all keep the solution unique.
fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    let mut cells = *draw.pick(&PUZZLES);
    let hidden = draw.len(1..=30) + draw.pick(&[0, 10, 16]);
    let mut empty = Vec::from_iter((0..81).filter(|&at| cells[at] >= b'a'));
    while empty.len() > hidden {
        let at = empty.swap_remove(draw.uniform_int(0..=empty.len() as i32 - 1) as usize);
        cells[at] -= b'a' - b'1';
    }
    let shift = draw.uniform_int(0..=8) as u8;
    for cell in cells.iter_mut().filter(|cell| **cell <= b'9') {
        *cell = b'1' + (*cell - b'1' + shift) % 9;
    }
    let mut board = board_of(&cells);
    board.rotate_left(draw.pick(&[0, 3, 6]));
    for band in board.chunks_mut(3) {
        band.rotate_left(draw.pick(&[0, 1, 2]));
    }
    board
}

fn large(_: &mut Rng) -> Vec<Large> {
    Vec::from(PUZZLES.map(|cells| Large::new("a puzzle with 27 digits", board_of(cells))))
}

fn valid(board: Vec<Vec<char>>) -> Validity {
    let mut cells = board.concat();
    let is_clean = (0..81).all(|at| cells[at] == '.' || options(&cells, at).contains(&cells[at]));
    require(is_clean, "no digit repeats in a row, a column or a box")?;
    require(
        solutions(&mut cells).len() == 1,
        "the puzzle has exactly one solution",
    )
}

fn brute(board: Vec<Vec<char>>) -> Option<Vec<Vec<char>>> {
    let cells = solutions(&mut board.concat()).pop()?;
    Some(cells.chunks(9).map(<[char]>::to_vec).collect())
}

fn board_of(cells: &[u8; 81]) -> Vec<Vec<char>> {
    let shown = cells.map(|cell| if cell <= b'9' { char::from(cell) } else { '.' });
    shown.chunks(9).map(<[char]>::to_vec).collect()
}

/// The digits that no other cell of this one's row, column or box holds.
fn options(cells: &[char], at: usize) -> Vec<char> {
    let (row, col, mut seen) = (at / 9, at % 9, [false; 128]);
    for i in 0..9 {
        let in_box = (row / 3 * 3 + i / 3) * 9 + col / 3 * 3 + i % 3;
        for other in [row * 9 + i, i * 9 + col, in_box] {
            seen[cells[other] as usize] |= other != at;
        }
    }
    ('1'..='9').filter(|&digit| !seen[digit as usize]).collect()
}

/// Fills the cell with the fewest options first, and stops once it has two solutions.
fn solutions(cells: &mut [char]) -> Vec<Vec<char>> {
    let (mut best, mut fewest) = (None, usize::MAX);
    for at in (0..81).filter(|&at| cells[at] == '.') {
        let count = options(cells, at).len();
        if count < fewest {
            (best, fewest) = (Some(at), count);
        }
        if count <= 1 {
            break;
        }
    }
    let Some(at) = best else {
        return vec![cells.to_vec()];
    };
    let mut found = Vec::new();
    for digit in options(cells, at) {
        if found.len() < 2 {
            cells[at] = digit;
            found.extend(solutions(cells));
        }
    }
    cells[at] = '.';
    found
}
