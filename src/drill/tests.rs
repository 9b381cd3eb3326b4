//! No text makes a parser of the drill format panic.

use proptest::prelude::*;

use super::{Json, Manifest, Signature, Type, check_args};
use crate::fuzz::{damaged, seeded, values};

const MANIFEST: &str = include_str!("../../drills/search/shortest-path-to-get-all-keys/drill.toml");
const SIGNATURES: [&str; 8] = [
    "f(a: int[][], b: list<string>, c: char) -> long",
    "f(grid: inout double[]) -> void",
    "f(head: CyclicList, pos: CycleIndex) -> bool",
    "f(root: TreeNode, p: NodeRef, g: GraphNode) -> NodeRef",
    "C(a: int) { get(key: int) -> int; clear() -> void }",
    "roundtrip C() { a(x: TreeNode) -> string; b(s: string) -> TreeNode }",
    "f(head: RandomListNode) -> RandomListNode",
    "f(rows: list<list<Interval>>) -> list<Interval>",
];

#[test]
fn a_signature_has_its_parts() {
    let signature: Signature = SIGNATURES[0].parse().unwrap();
    let function = &signature.functions()[0];
    let types: Vec<String> = function
        .params
        .iter()
        .map(|param| param.ty.to_string())
        .collect();
    assert_eq!(types, ["int[][]", "list<string>", "char"]);
    assert_eq!(function.outputs(), [&Type::Long]);
}

#[test]
fn a_bad_signature_is_refused_with_the_reason() {
    for (text, reason) in [
        ("f(a: integer) -> int", "unknown type `integer`"),
        ("f(a: int)", "expected `->`"),
        ("f(a: int, a: int) -> int", "two parameters"),
        ("f(a: int[][][]) -> int", "at most 2 deep"),
        ("f(a: int) -> void", "needs an `inout`"),
        ("f(a: inout string) -> void", "only arrays"),
        ("f(a: int, p: NodeRef) -> int", "needs a TreeNode"),
        ("f(a: int) -> GraphNode", "needs a GraphNode"),
        ("f(a: int) -> RandomListNode", "needs a RandomListNode"),
        ("f(a: QuadNode) -> int", "only be returned"),
        ("f(a: NextTreeNode, b: GraphNode) -> int", "no other nodes"),
        ("f(a: inout int[]) -> QuadNode", "the whole answer"),
        ("f(a: Interval) -> int", "must be in a list"),
        ("f(a: Picked) -> int", "after an int"),
        ("C(a: FirstBad) { f() -> int }", "cannot use FirstBad"),
        ("roundtrip C() { a(x: int) -> string }", "a round trip is"),
    ] {
        let error = text.parse::<Signature>().unwrap_err();
        assert!(error.contains(reason), "{text}: {error}");
    }
}

#[test]
fn arguments_of_the_wrong_shape_are_refused_with_the_reason() {
    for (signature, args, reason) in [
        (0, r#"[[[1]], ["a"]]"#, "takes 3 argument(s)"),
        (0, r#"[[[2147483648]], [], "c"]"#, "32 bits"),
        (0, r#"[[], [], "é"]"#, "one ASCII character"),
        (2, "[[1, 2], 2]", "-1 or an index"),
        (3, "[[1, null, null, 2], 1, []]", "level order"),
        (3, "[[1], 2, []]", "a value in the tree"),
        (6, "[[[7, 1]]]", "index of random"),
        (7, "[[[[1, 2, 3]]]]", "[start, end]"),
        (4, r#"[["C", "put"], [[1], []]]"#, "no method \"put\""),
    ] {
        let signature = SIGNATURES[signature].parse().unwrap();
        let error = check_args(&signature, &Json::parse(args).unwrap()).unwrap_err();
        assert!(error.contains(reason), "{args}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_signature_is_parsed_or_refused(text in damaged(&SIGNATURES)) {
        match text.parse::<Signature>() {
            Ok(signature) => prop_assert!(!signature.functions().is_empty()),
            Err(reason) => prop_assert!(!reason.is_empty()),
        }
    }

    #[test]
    fn a_damaged_manifest_is_parsed_or_refused_with_a_place(text in damaged(&[MANIFEST])) {
        if let Err(error) = toml::from_str::<Manifest>(&text) {
            prop_assert!(error.span().is_some(), "{error}");
        }
    }

    #[test]
    fn a_damaged_value_is_refused_or_reads_back(text in damaged(&[r#"[[1, -2e3], "é", null]"#])) {
        if let Ok(json) = Json::parse(&text) {
            prop_assert_eq!(Json::from_line(json.as_str()).unwrap(), json);
        }
    }

    #[test]
    fn only_one_value_per_argument_is_admitted(which in 0..8_usize, args in values(&["C", "get"])) {
        let signature: Signature = SIGNATURES[which].parse().unwrap();
        if check_args(&signature, &Json::of(&args)).is_ok() {
            prop_assert_eq!(args.as_array().map(Vec::len), Some(signature.argument_names().len()));
        }
    }
}
