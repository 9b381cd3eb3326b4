const CASE_COUNT: usize = 250;

fn generate(draw: &mut Draw) -> Vec<Vec<i32>> {
    let board = draw.board_like(1..=7, 1..=7, &[0, 1], |rng| {
        let (n, density) = (rng.int(2..=7) as usize, rng.pick(&[0.4, 0.6, 0.75, 0.9]));
        paint(&rng.random_walls(n, n, density), 0, 1)
    });
    let n = board.cells.len().min(board.cells[0].len());
    board.cells[..n]
        .iter()
        .map(|row| row[..n].to_vec())
        .collect()
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let dense = |n: usize| paint(&rng.random_walls(n, n, 0.9), 0, 1);
    vec![
        Large::growing(
            "nearly everything is allowed",
            [9, allowed::MAX_SIDE],
            dense,
        )
        .work(227) // n·2^n, from 9 to 16
        .exposes("every-order-tried"),
        Large::new("just beyond 32 bits", vec![vec![1; 13]; 13]).exposes("every-order-tried"),
    ]
}

fn brute(allowed: Vec<Vec<i32>>) -> Option<i64> {
    (allowed.len() <= 7).then(|| every_order(&allowed, &mut Vec::new()))
}

fn every_order(allowed: &[Vec<i32>], taken: &mut Vec<usize>) -> i64 {
    let Some(jobs) = allowed.get(taken.len()) else {
        return 1;
    };
    let mut count = 0;
    for (job, &may) in jobs.iter().enumerate() {
        if may == 1 && !taken.contains(&job) {
            taken.push(job);
            count += every_order(allowed, taken);
            taken.pop();
        }
    }
    count
}
