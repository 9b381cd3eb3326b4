const CELLS: usize = 81;

fn generate(draw: &mut Draw) -> Vec<Vec<char>> {
    let text = draw.text_like(CELLS..=CELLS, ".123456789", |rng| {
        let tries = rng.pick(&[5, 20, 60, 300]);
        let mut cells = filled(rng, tries);
        let (a, mut b) = (rng.below(CELLS), rng.below(CELLS));
        if rng.chance(0.55) {
            while !clash(a, b) {
                b = rng.below(CELLS);
            }
            // These two cells become the only fault.
            let digit = random_digit(rng);
            for cell in &mut cells {
                if *cell == digit {
                    *cell = '.';
                }
            }
            (cells[a], cells[b]) = (digit, digit);
        }
        String::from_iter(cells)
    });
    rows(&Vec::from_iter(text.chars()))
}

fn large(rng: &mut Rng) -> Vec<Large> {
    vec![Large::new("a crowded board", rows(&filled(rng, 5000)))]
}

fn brute(board: Vec<Vec<char>>) -> bool {
    let cells = board.concat();
    (0..CELLS).all(|at| cells[at] == '.' || fits(&cells, at, cells[at]))
}

/// A valid board, which may have no solution.
fn filled(rng: &mut Rng, tries: usize) -> Vec<char> {
    let mut cells = vec!['.'; CELLS];
    for _ in 0..tries {
        let (at, digit) = (rng.below(CELLS), random_digit(rng));
        if fits(&cells, at, digit) {
            cells[at] = digit;
        }
    }
    cells
}

fn random_digit(rng: &mut Rng) -> char {
    char::from(rng.pick(b"123456789"))
}

fn fits(cells: &[char], at: usize, digit: char) -> bool {
    (0..CELLS).all(|other| cells[other] != digit || !clash(at, other))
}

fn clash(a: usize, b: usize) -> bool {
    let same_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || same_box)
}

fn rows(cells: &[char]) -> Vec<Vec<char>> {
    cells.chunks(9).map(<[char]>::to_vec).collect()
}
