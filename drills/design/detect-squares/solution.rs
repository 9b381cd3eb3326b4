use std::collections::HashMap;

struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self {
            copies: HashMap::new(),
        }
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_default() += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let copies_at = |x, y| *self.copies.get(&(x, y)).unwrap_or(&0);
        let mut total = 0;
        for (&(a, b), opposite) in &self.copies {
            if a != x && (a - x).abs() == (b - y).abs() {
                total += opposite * copies_at(x, b) * copies_at(a, y);
            }
        }
        total
    }
}
