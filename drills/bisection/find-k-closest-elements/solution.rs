impl Solution {
    pub fn find_closest_elements(arr: Vec<i32>, k: i32, x: i32) -> Vec<i32> {
        let k = k as usize;
        let (mut low, mut high) = (0, arr.len() - k);
        while low < high {
            let mid = low + (high - low) / 2;
            if x - arr[mid] > arr[mid + k] - x {
                low = mid + 1;
            } else {
                high = mid;
            }
        }
        arr[low..low + k].to_vec()
    }
}
