impl Solution {
    pub fn largest_rectangle_area(mut heights: Vec<i32>) -> i32 {
        heights.push(0);
        let mut rising: Vec<usize> = Vec::new();
        let mut best = 0;
        for (i, &current) in heights.iter().enumerate() {
            while let Some(bar) = rising.pop_if(|bar| heights[*bar] >= current) {
                let start = rising.last().map_or(0, |below| below + 1);
                best = best.max(heights[bar] * (i - start) as i32);
            }
            rising.push(i);
        }
        best
    }
}
