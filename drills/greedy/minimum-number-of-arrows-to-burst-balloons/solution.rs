impl Solution {
    pub fn find_min_arrow_shots(mut points: Vec<Vec<i32>>) -> i32 {
        points.sort_unstable_by_key(|point| point[1]);
        let (mut arrows, mut position) = (1, points[0][1]);
        for point in points {
            if point[0] > position {
                arrows += 1;
                position = point[1];
            }
        }
        arrows
    }
}
