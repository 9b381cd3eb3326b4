const CASE_COUNT: usize = 200;

fn brute(mut list: Vec<i32>) -> Vec<i32> {
    for at in (1..list.len()).step_by(2) {
        list.swap(at - 1, at);
    }
    list
}
