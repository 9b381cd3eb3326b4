use serde_json::Value;

/// Most cases use up the tree, with no, one or two `hasNext` before each `next` and at the end.
fn generate(draw: &mut Draw) -> CallArgs<Tree> {
    let tree = draw.search_tree(1..=80, root::RANGE);
    let mut taken = tree.values.len() as i32;
    if draw.chance(0.2) {
        taken = draw.uniform_int(1..=taken);
    }
    let mut methods = Vec::new();
    for _ in 0..taken {
        methods.extend(vec!["hasNext"; draw.pick(&[0, 0, 1, 1, 2])]);
        methods.push("next");
    }
    methods.extend(vec!["hasNext"; draw.pick(&[0, 1, 1, 2])]);
    iterate(tree, methods)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let mut walk = |shape, nodes: usize| {
        let tree = rng.search_tree(shape, nodes, root::RANGE);
        iterate(
            tree,
            ["next", "hasNext"].repeat(nodes.min(calls::MAX_LEN / 2)),
        )
    };
    vec![
        Large::new("a full tree", walk(TreeShape::Balanced, root::MAX_LEN)),
        Large::new(
            "a long chain to the left",
            walk(TreeShape::LeftChain, Tree::DEEP),
        ),
        Large::growing("one long zigzag", [60, Tree::DEEP], |nodes| {
            walk(TreeShape::Zigzag, nodes)
        })
        .exposes("starts-from-the-root"),
    ]
}

fn valid(names: Vec<String>, lists: Vec<Vec<Tree>>) -> Validity {
    let taken = names.iter().filter(|name| *name == "next").count();
    require(
        taken <= lists[0][0].values.len(),
        "`next` is called only while a value is left",
    )
}

/// Sorts the values, and makes no use of the links.
fn brute(names: Vec<String>, lists: Vec<Vec<Tree>>) -> Vec<Value> {
    let mut left = lists[0][0].values.clone();
    left.sort_unstable_by(|a, b| b.cmp(a));
    let answer = |name: &String| match name.as_str() {
        "next" => Value::from(left.pop()),
        "hasNext" => Value::from(!left.is_empty()),
        _ => Value::Null,
    };
    names.iter().map(answer).collect()
}

fn iterate(tree: Tree, methods: Vec<&str>) -> CallArgs<Tree> {
    let calls = methods.into_iter().map(|method| (method, Vec::new()));
    call_args("BSTIterator", vec![tree], calls.collect())
}
