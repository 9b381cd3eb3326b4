//! The Go stub.

use crate::drill::{Function, Param, Signature, Type};
use crate::lang::{Definitions, Node, Oracle, escape_keyword};

pub const NODES: Definitions = [
    "type ListNode struct {\n\tVal  int\n\tNext *ListNode\n}\n",
    "type TreeNode struct {\n\tVal   int\n\tLeft  *TreeNode\n\tRight *TreeNode\n}\n",
    "type Node struct {\n\tVal       int\n\tNeighbors []*Node\n}\n",
    "type Node struct {\n\tVal    int\n\tNext   *Node\n\tRandom *Node\n}\n",
    "type Node struct {\n\tVal   int\n\tLeft  *Node\n\tRight *Node\n\tNext  *Node\n}\n",
    "type Node struct {\n\tVal         bool\n\tIsLeaf      bool\n\tTopLeft     *Node\n\
     \tTopRight    *Node\n\tBottomLeft  *Node\n\tBottomRight *Node\n}\n",
    "type Interval struct {\n\tStart int\n\tEnd   int\n}\n",
];

/// gopls takes such a file as a program of its own, whatever else is in the folder.
const STANDALONE: &str = "//go:build ignore\n\npackage main\n";

const KEYWORDS: &str = "break case chan const continue default defer else fallthrough for func go \
    goto if import interface map package range return select struct switch type var";

pub fn stub(signature: &Signature) -> String {
    let mut parts = vec![STANDALONE.to_owned()];
    parts.extend(Node::definitions(signature, NODES));
    parts.extend(Oracle::of(signature).map(declaration));
    match signature {
        Signature::Function(only) => parts.push(definition("", &identifier(&only.name), only)),
        Signature::Class(class) | Signature::RoundTrip(class) => {
            let (name, params) = (&class.name, params(class.constructor.iter()));
            parts.push(format!("type {name} struct {{\n}}\n"));
            parts.push(format!(
                "func Constructor({params}) {name} {{\n\treturn {name}{{}}\n}}\n"
            ));
            let receiver = format!("(this *{name}) ");
            let method = |it: &Function| definition(&receiver, &capitalised(&it.name), it);
            parts.extend(class.methods.iter().map(method));
        }
    }
    parts.join("\n")
}

pub fn identifier(name: &str) -> String {
    escape_keyword(name, KEYWORDS)
}

pub fn capitalised(name: &str) -> String {
    name[..1].to_uppercase() + &name[1..]
}

/// Go cannot declare a function without its body, so it is a variable that the glue sets.
fn declaration(oracle: Oracle) -> String {
    let ty = match oracle {
        Oracle::IsBadVersion => "func(version int) bool",
        Oracle::Guess => "func(num int) int",
    };
    format!("{}var {} {ty}\n", oracle.comment("//"), oracle.name())
}

fn definition(receiver: &str, name: &str, function: &Function) -> String {
    let params = params(function.passed_params());
    // Code added above a `panic` still works, unless it returns nothing.
    let (returns, body) = match &function.returns {
        Some(ty) => (type_name(ty) + " ", "\tpanic(\"not implemented\")"),
        None => (String::new(), ""),
    };
    format!("func {receiver}{name}({params}) {returns}{{\n{body}\n}}\n")
}

fn params<'a>(params: impl Iterator<Item = &'a Param>) -> String {
    let param = |param: &Param| format!("{} {}", identifier(&param.name), type_name(&param.ty));
    params.map(param).collect::<Vec<_>>().join(", ")
}

fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (_, Some(node)) => format!("*{}", node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("[]{}", type_name(item)),
        (Type::Long, _) => "int64".to_owned(),
        (Type::Double, _) => "float64".to_owned(),
        (Type::Char, _) => "byte".to_owned(),
        _ => ty.to_string(),
    }
}
