const CASE_COUNT: usize = 200;

fn brute(list: Vec<i32>) -> Vec<i32> {
    list[list.len() / 2..].to_vec()
}
