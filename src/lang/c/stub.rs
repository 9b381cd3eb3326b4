//! The C stub.

use crate::drill::{Class, Function, Param, Signature, Type};
use crate::lang::{Definitions, Node, native};

const LIST_NODE: &str = "struct ListNode {
    int val;
    struct ListNode* next;
};
";

const TREE_NODE: &str = "struct TreeNode {
    int val;
    struct TreeNode* left;
    struct TreeNode* right;
};
";

const GRAPH_NODE: &str = "struct Node {
    int val;
    int numNeighbors;
    struct Node** neighbors;
};
";

const RANDOM_LIST_NODE: &str = "struct Node {
    int val;
    struct Node* next;
    struct Node* random;
};
";

const NEXT_TREE_NODE: &str = "struct Node {
    int val;
    struct Node* left;
    struct Node* right;
    struct Node* next;
};
";

const QUAD_NODE: &str = "struct Node {
    bool val;
    bool isLeaf;
    struct Node* topLeft;
    struct Node* topRight;
    struct Node* bottomLeft;
    struct Node* bottomRight;
};
";

const INTERVAL: &str = "struct Interval {
    int start;
    int end;
};
";

pub const NODES: Definitions = [
    LIST_NODE,
    TREE_NODE,
    GRAPH_NODE,
    RANDOM_LIST_NODE,
    NEXT_TREE_NODE,
    QUAD_NODE,
    INTERVAL,
];

pub fn stub(signature: &Signature) -> String {
    let mut parts = Node::definitions(signature, NODES);
    parts.extend(native::oracle_declaration(signature));
    match signature {
        Signature::Class(class) => parts.extend(class_parts(class)),
        _ => {
            let bare = |function: &Function| definition(&function.name, None, function);
            parts.extend(signature.functions().iter().map(bare));
        }
    }
    let has_bool = [Type::Bool, Type::QuadNode, Type::FirstBad]
        .iter()
        .any(|ty| signature.mentions(ty));
    let stdbool = if has_bool {
        "#include <stdbool.h>\n"
    } else {
        ""
    };
    format!("{stdbool}#include <stdlib.h>\n\n{}", parts.join("\n"))
}

/// LeetCode lowers only the first letter: `lRUCacheGet`.
pub fn member_name(class: &Class, member: &str) -> String {
    let (class_initial, class_rest) = class.name.split_at(1);
    let (initial, rest) = member.split_at(1);
    let (class_initial, initial) = (class_initial.to_lowercase(), initial.to_uppercase());
    format!("{class_initial}{class_rest}{initial}{rest}")
}

fn class_parts(class: &Class) -> Vec<String> {
    let name = &class.name;
    let [create, free] = ["create", "free"].map(|member| member_name(class, member));
    let params = parameter_list(class.constructor.iter().flat_map(declarations).collect());
    let mut parts = vec![
        format!("typedef struct {{\n}} {name};\n"),
        format!(
            "{name}* {create}({params}) {{
    {name}* obj = calloc(1, sizeof({name}));
    return obj;
}}
"
        ),
    ];
    for method in &class.methods {
        let member = member_name(class, &method.name);
        parts.push(definition(&member, Some(class), method));
    }
    parts.push(format!("void {free}({name}* obj) {{\n    free(obj);\n}}\n"));
    parts
}

fn definition(name: &str, class: Option<&Class>, function: &Function) -> String {
    let mut params = Vec::from_iter(class.map(|class| format!("{}* obj", class.name)));
    params.extend(function.passed_params().flat_map(declarations));
    let Some(returns) = &function.returns else {
        return format!("void {name}({}) {{\n}}\n", parameter_list(params));
    };
    let [size, columns] = size_names(class.is_some());
    let sizes = [format!("int* {size}"), format!("int** {columns}")];
    params.extend(sizes.into_iter().take(returns.depth()));
    let body = match returns {
        Type::Int | Type::Long | Type::Double | Type::Char => "return 0;".to_owned(),
        Type::Bool => "return false;".to_owned(),
        Type::String => "return \"\";".to_owned(),
        Type::Array(_) | Type::List(_) => format!("*{size} = 0;\n    return NULL;"),
        _ => "return NULL;".to_owned(),
    };
    let (returns, params) = (type_name(returns), parameter_list(params));
    format!("{returns} {name}({params}) {{\n    {body}\n}}\n")
}

/// The parameters through which a returned array's sizes are given.
pub fn size_names(is_method: bool) -> [&'static str; 2] {
    if is_method {
        ["retSize", "retColSize"]
    } else {
        ["returnSize", "returnColumnSizes"]
    }
}

fn declarations(param: &Param) -> impl Iterator<Item = String> {
    let name = &param.name;
    let all = [
        format!("{} {}", type_name(&param.ty), native::param_name(param)),
        format!("int {name}Size"),
        format!("int* {name}ColSize"),
    ];
    all.into_iter().take(param.ty.depth() + 1)
}

fn parameter_list(params: Vec<String>) -> String {
    if params.is_empty() {
        return "void".to_owned();
    }
    params.join(", ")
}

fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (Type::Interval, _) => "struct Interval".to_owned(),
        (_, Some(node)) => format!("struct {}*", node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("{}*", type_name(item)),
        (Type::Long, _) => "long long".to_owned(),
        (Type::String, _) => "char*".to_owned(),
        _ => ty.to_string(),
    }
}
