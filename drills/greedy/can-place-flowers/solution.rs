impl Solution {
    pub fn can_place_flowers(flowerbed: Vec<i32>, n: i32) -> bool {
        let mut room = 0;
        let mut empty = 1; // An imagined empty plot stands at each end.
        for plot in flowerbed {
            if plot == 0 {
                empty += 1;
            } else {
                room += (empty - 1) / 2;
                empty = 0;
            }
        }
        room += empty / 2;
        room >= n
    }
}
