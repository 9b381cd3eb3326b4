impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        fn find(parent: &mut [usize], mut city: usize) -> usize {
            while parent[city] != city {
                parent[city] = parent[parent[city]];
                city = parent[city];
            }
            city
        }

        let n = is_connected.len();
        let mut parent: Vec<usize> = (0..n).collect();
        let mut provinces = n as i32;
        for (i, row) in is_connected.iter().enumerate() {
            for j in (i + 1..n).filter(|&j| row[j] == 1) {
                let (a, b) = (find(&mut parent, i), find(&mut parent, j));
                if a != b {
                    parent[a] = b;
                    provinces -= 1;
                }
            }
        }
        provinces
    }
}
