use std::collections::HashMap;

impl Solution {
    pub fn max_points(points: Vec<Vec<i32>>) -> i32 {
        let mut best = 1;
        for (i, from) in points.iter().enumerate() {
            let mut counts = HashMap::new();
            for to in &points[i + 1..] {
                let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
                let mut divisor = gcd(dx.abs(), dy.abs());
                // Opposite directions are the same line.
                if (dx, dy) < (0, 0) {
                    divisor = -divisor;
                }
                let count = counts.entry((dx / divisor, dy / divisor)).or_insert(0);
                *count += 1;
                best = best.max(*count + 1);
            }
        }
        best
    }
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
