impl Solution {
    pub fn find_median_sorted_arrays(a: Vec<i32>, b: Vec<i32>) -> f64 {
        if a.len() > b.len() {
            return Self::find_median_sorted_arrays(b, a);
        }
        let total = a.len() + b.len();
        let half = total.div_ceil(2);
        let (mut low, mut high) = (0, a.len());
        while low < high {
            let mid = low + (high - low) / 2;
            if a[mid] < b[half - mid - 1] {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        let (i, j) = (low, half - low);
        // `None` is less than any value.
        let lower = *a[..i].last().max(b[..j].last()).unwrap();
        if total % 2 == 1 {
            return f64::from(lower);
        }
        let upper = *a
            .get(i)
            .unwrap_or(&i32::MAX)
            .min(b.get(j).unwrap_or(&i32::MAX));
        f64::from(lower + upper) / 2.0
    }
}
