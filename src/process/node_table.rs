//! Turns a table of nodes into the answer that a drill writes. Some nodes have links that may lead
//! anywhere, so a harness only lists them, and they are followed and checked here.

use serde::Deserialize;
use serde_json::Value;

use super::{Fault, FaultKind, Reply};
use crate::drill::Json;

/// A tree that unfolds to more entries than this has a cycle, or is far from any right answer.
const MOST_ENTRIES: usize = 1_000_000;

/// The number of a row.
type Link = Option<usize>;
/// The value, `next` and `random`.
type ListRow = (Value, Link, Link);
/// The value, `left`, `right` and `next`.
type TreeRow = (Value, Link, Link, Link);
/// `val`, `isLeaf` and the four children.
type QuadRow = (Value, Value, Link, Link, Link, Link);

/// The node that was returned, and a row for each node.
#[derive(Deserialize)]
enum Table {
    /// The nodes that were given come first, in their order.
    #[serde(rename = "RandomListNode")]
    RandomList(Link, Vec<ListRow>),
    #[serde(rename = "NextTreeNode")]
    NextTree(Link, Vec<TreeRow>),
    #[serde(rename = "QuadNode")]
    Quad(Link, Vec<QuadRow>),
}

/// Any answer but a table stays as it is.
pub fn unfold_table(answer: Json, args: &Json) -> Reply {
    let is_object = answer.as_str().starts_with('{');
    let Some(Ok(table)) = is_object.then(|| answer.read()) else {
        return Ok(answer);
    };
    match table {
        Table::RandomList(head, rows) => copied_list(head, &rows, args),
        Table::NextTree(root, rows) => levels(root, &rows),
        Table::Quad(root, rows) => quad_tree(root, &rows),
    }
}

fn copied_list(head: Link, rows: &[ListRow], args: &Json) -> Reply {
    let given = args.items().into_iter().next().unwrap_or_default();
    let given = given.as_array().map_or(&[][..], Vec::as_slice);
    let copy = chain(head, rows, |row| row.1)?
        .ok_or_else(|| invalid("The answer is a list with a cycle."))?;
    let mut index_of = vec![None; rows.len()];
    for (index, &node) in copy.iter().enumerate() {
        if node < given.len() {
            return Err(invalid(format!(
                "Node {index} of the answer is a node of the original list, not a copy."
            )));
        }
        index_of[node] = Some(index);
    }
    let mut written = Vec::new();
    for (index, &node) in copy.iter().enumerate() {
        let (value, _, random) = &rows[node];
        let target = random.and_then(|to| *index_of.get(to)?);
        if let Some(stray) = random.filter(|_| target.is_none()) {
            let place = match stray < given.len() {
                true => "into the original list, not to a copy",
                false => "to a new node that is not in the answer's list",
            };
            return Err(invalid(format!(
                "The `random` of node {index} of the answer leads {place}."
            )));
        }
        written.push((value, target));
    }
    check_unchanged(given, rows)?;
    Ok(Json::of(&written))
}

fn check_unchanged(given: &[Value], rows: &[ListRow]) -> Result<(), Fault> {
    for (index, (was, (value, next, random))) in given.iter().zip(rows).enumerate() {
        let field = if *value != was[0] {
            "val"
        } else if *next != Some(index + 1).filter(|&next| next < given.len()) {
            "next"
        } else if random.map(|to| to as u64) != was[1].as_u64() {
            "random"
        } else {
            continue;
        };
        return Err(invalid(format!(
            "The original list must end as it began, but the `{field}` of its node {index} has changed."
        )));
    }
    Ok(())
}

/// The values along `next` from the leftmost node of each depth.
fn levels(root: Link, rows: &[TreeRow]) -> Reply {
    let (mut level, mut written) = (Vec::from_iter(root), Vec::new());
    let (mut nodes_met, mut values_written) = (0, 0);
    while let Some(&leftmost) = level.first() {
        let depth = written.len();
        let nodes = chain(Some(leftmost), rows, |row| row.3)?.ok_or_else(|| {
            invalid(format!(
                "The `next` links from the leftmost node at depth {depth} go round in a cycle."
            ))
        })?;
        nodes_met += level.len();
        values_written += nodes.len();
        if nodes_met > rows.len() {
            return Err(invalid(
                "The answer is no tree: `left` and `right` reach a node twice.",
            ));
        }
        if values_written > MOST_ENTRIES {
            return Err(Fault::too_long());
        }
        written.push(Vec::from_iter(nodes.iter().map(|&node| &rows[node].0)));
        let mut below = Vec::new();
        for node in level {
            let (_, left, right, _) = row(rows, node)?;
            below.extend(left.iter().chain(right));
        }
        level = below;
    }
    Ok(Json::of(&written))
}

/// In level order. Several parents may share a leaf, which is then written for each.
fn quad_tree(root: Link, rows: &[QuadRow]) -> Reply {
    let is_set = |flag: &Value| *flag == true || *flag == 1;
    let (mut queue, mut written) = (vec![root], Vec::new());
    while let Some(&link) = queue.get(written.len()) {
        let Some(node) = link else {
            written.push(None);
            continue;
        };
        let (value, is_leaf, a, b, c, d) = row(rows, node)?;
        let (children, is_leaf) = ([*a, *b, *c, *d], is_set(is_leaf));
        if is_leaf && children != [None; 4] {
            return Err(invalid("The answer has a leaf with children."));
        }
        queue.extend(children);
        if queue.len() > MOST_ENTRIES {
            return Err(invalid("The answer is a tree with a cycle."));
        }
        // The value of an inner node is free, so all are written alike.
        written.push(Some([is_leaf, is_set(value) || !is_leaf].map(u8::from)));
    }
    while written.last() == Some(&None) {
        written.pop();
    }
    Ok(Json::of(&written))
}

/// The nodes from `link` on, or `None` if they go round in a cycle.
fn chain<R>(mut link: Link, rows: &[R], next: fn(&R) -> Link) -> Result<Option<Vec<usize>>, Fault> {
    let mut nodes = Vec::new();
    while let Some(node) = link {
        link = next(row(rows, node)?);
        if nodes.len() == rows.len() {
            return Ok(None);
        }
        nodes.push(node);
    }
    Ok(Some(nodes))
}

/// The learner's code shares a process with the harness, so no number in a table is trusted.
fn row<R>(rows: &[R], node: usize) -> Result<&R, Fault> {
    (rows.get(node)).ok_or_else(|| invalid("The answer has a link that leads to no node."))
}

fn invalid(message: impl Into<String>) -> Fault {
    Fault::new(FaultKind::Invalid, message)
}

#[cfg(test)]
mod tests {
    use super::{Json, unfold_table};

    fn unfolded(kind: &str, table: &str) -> String {
        let answer = Json::parse(&format!(r#"{{"{kind}": {table}}}"#)).unwrap();
        let reply = unfold_table(answer, &Json::parse("[[[7, 0]]]").unwrap());
        reply.map_or_else(|fault| fault.message, |answer| answer.to_string())
    }

    #[test]
    fn a_table_gives_its_answer_or_says_what_is_wrong() {
        let (list, tree, quad) = ("RandomListNode", "NextTreeNode", "QuadNode");
        for (kind, table, outcome) in [
            (list, "[1, [[7,null,0], [7,null,1]]]", "[[7,0]]"),
            (list, "[0, [[7,null,0]]]", "not a copy"),
            (list, "[1, [[7,null,0], [7,null,0]]]", "into the original"),
            (list, "[1, [[7,null,0], [7,null,9]]]", "not in the answer"),
            (list, "[1, [[7,1,0], [7,null,1]]]", "`next` of its node 0"),
            (list, "[1, [[7,null,0], [7,1,1]]]", "a cycle"),
            (list, "[5, []]", "no node"),
            (
                tree,
                "[0, [[1,null,1,null], [2,null,null,null]]]",
                "[[1],[2]]",
            ),
            (tree, "[0, [[1,null,null,0]]]", "at depth 0"),
            (tree, "[0, [[1,0,null,null]]]", "no tree"),
            (
                quad,
                "[0, [[0,0,1,1,1,1], [0,1,null,null,null,null]]]",
                "[[0,1],[1,0],[1,0],[1,0],[1,0]]",
            ),
            (quad, "[0, [[true,true,0,0,0,0]]]", "leaf with children"),
            (quad, "[0, [[0,0,0,0,0,0]]]", "a cycle"),
        ] {
            let got = unfolded(kind, table);
            assert!(got.contains(outcome), "{table}: {got}");
        }
    }
}
