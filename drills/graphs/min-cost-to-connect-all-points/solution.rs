impl Solution {
    pub fn min_cost_connect_points(points: Vec<Vec<i32>>) -> i32 {
        let mut cost = vec![i32::MAX; points.len()];
        cost[0] = 0;
        let mut outside: Vec<usize> = (0..points.len()).collect();
        let mut total = 0;
        while let Some(&nearest) = outside.iter().min_by_key(|&&i| cost[i]) {
            outside.retain(|&i| i != nearest);
            total += cost[nearest];
            let (x, y) = (points[nearest][0], points[nearest][1]);
            for &i in &outside {
                cost[i] = cost[i].min((points[i][0] - x).abs() + (points[i][1] - y).abs());
            }
        }
        total
    }
}
