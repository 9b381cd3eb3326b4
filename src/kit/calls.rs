//! The cases of a drill whose solution is a class.

/// The names of the calls and their argument lists, each with the constructor's first.
pub type CallArgs<T> = (Vec<String>, Vec<Vec<T>>);

pub fn call_args<T>(class: &str, constructor: Vec<T>, calls: Vec<(&str, Vec<T>)>) -> CallArgs<T> {
    let (mut names, mut lists) = (vec![class.to_owned()], vec![constructor]);
    for (method, list) in calls {
        names.push(method.to_owned());
        lists.push(list);
    }
    (names, lists)
}
