/// The top row, the left column and the side.
type Square = [usize; 3];

/// Paints whole squares at every size, since random cells would hardly ever merge.
fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let side = draw.pick(&[1, 2, 4, 4, 4, 4, 8, 8, 16]);
    let mut grid = vec![vec![0; side]; side];
    let mut waiting = vec![[0, 0, side]];
    while let Some([top, left, size]) = waiting.pop() {
        if size > 1 && draw.chance(if size == side { 0.95 } else { 0.5 }) {
            waiting.extend(quarters([top, left, size]));
            continue;
        }
        let cell = draw.uniform_int(0..=1);
        for row in &mut grid[top..top + size] {
            row[left..left + size].fill(cell);
        }
    }
    grid
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let side = grid::MAX_SIDE;
    let mut one_differs = vec![vec![1; side]; side];
    one_differs[side - 1][side - 1] = 0;
    let row = |row| Vec::from_iter((0..side).map(|column| (row + column) % 2));
    vec![
        Large::new("random cells", rng.matrix(side, side, grid::RANGE)),
        Large::new("only the last cell differs", one_differs),
        Large::new("a chessboard", Vec::from_iter((0..side).map(row))),
    ]
}

fn valid(grid: Vec<Vec<i32>>) -> Validity {
    require(grid.len().is_power_of_two(), "n is a power of two")
}

/// Writes the level order directly, by adding up the cells of each square.
fn brute(grid: Vec<Vec<i32>>) -> Vec<Option<[i32; 2]>> {
    let (mut queue, mut written) = (vec![Some([0, 0, grid.len()])], Vec::new());
    while let Some(&entry) = queue.get(written.len()) {
        let Some([top, left, size]) = entry else {
            written.push(None);
            continue;
        };
        let rows = grid[top..top + size].iter();
        let ones: i32 = rows.flat_map(|row| &row[left..left + size]).sum();
        let is_leaf = ones == 0 || ones as usize == size * size;
        written.push(Some([is_leaf.into(), ones.min(1)]));
        queue.extend(quarters([top, left, size]).map(|it| (!is_leaf).then_some(it)));
    }
    while written.last() == Some(&None) {
        written.pop();
    }
    written
}

fn quarters([top, left, size]: Square) -> [Square; 4] {
    let half = size / 2;
    [0, 1, 2, 3].map(|at| [top + at / 2 * half, left + at % 2 * half, half])
}
