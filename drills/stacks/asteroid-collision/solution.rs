impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for asteroid in asteroids {
            while survivors
                .last()
                .is_some_and(|&top| 0 < top && top < -asteroid)
            {
                survivors.pop();
            }
            if asteroid > 0 || survivors.last().is_none_or(|&top| top < 0) {
                survivors.push(asteroid);
            } else if survivors.last() == Some(&-asteroid) {
                survivors.pop();
            }
        }
        survivors
    }
}
