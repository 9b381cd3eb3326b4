//! The typed signature of a drill, from which every stub and all harness glue is made.
//!
//! The build script includes this file, so it depends on nothing else in the crate.

use std::fmt;
use std::str::FromStr;

/// What the learner writes, and how it is called.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Signature {
    /// `twoSum(nums: int[], target: int) -> int[]`
    Function(Function),
    /// `LRUCache(capacity: int) { get(key: int) -> int; put(key: int, value: int) -> void }`
    ///
    /// A case is two arguments: the method names, then their argument lists, constructor first.
    Class(Class),
    /// `roundtrip Codec() { encode(strs: list<string>) -> string; decode(s: string) -> list<string> }`
    ///
    /// A case is the first method's argument. The answer is what a second instance decodes.
    RoundTrip(Class),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Class {
    pub name: String,
    pub constructor: Vec<Param>,
    pub methods: Vec<Function>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Function {
    /// In camel case, as on LeetCode.
    pub name: String,
    pub params: Vec<Param>,
    /// `None` for `void`.
    pub returns: Option<Type>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Param {
    pub name: String,
    pub ty: Type,
    /// Written `inout`: the code changes this argument, which is then part of the answer.
    pub in_place: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Type {
    Int,
    Long,
    Double,
    Bool,
    /// One ASCII character, written as a string.
    Char,
    String,
    /// `T[]`. It differs from `List` only where a language has both, as Java does.
    Array(Box<Type>),
    /// `list<T>`
    List(Box<Type>),
    /// A linked list, written as an array.
    ListNode,
    /// A binary tree, written in level order with `null`.
    TreeNode,
    /// Node 1 of a graph, written as the neighbours of nodes 1 to n. An answer must be a copy.
    GraphNode,
    /// A linked list that the `CycleIndex` after it may close into a cycle.
    CyclicList,
    /// The index that the tail links back to, or -1. The learner's code never receives it.
    CycleIndex,
    /// A node of the first parameter, a tree of distinct values, written as its value.
    NodeRef,
}

/// Lists nest no deeper, because C has no customary form for more.
const MAX_NESTING: usize = 2;

const NAMED_TYPES: [(&str, Type); 12] = [
    ("int", Type::Int),
    ("long", Type::Long),
    ("double", Type::Double),
    ("bool", Type::Bool),
    ("char", Type::Char),
    ("string", Type::String),
    ("ListNode", Type::ListNode),
    ("TreeNode", Type::TreeNode),
    ("GraphNode", Type::GraphNode),
    ("CyclicList", Type::CyclicList),
    ("CycleIndex", Type::CycleIndex),
    ("NodeRef", Type::NodeRef),
];

impl Signature {
    /// The function, or the class's methods.
    pub fn functions(&self) -> &[Function] {
        match self {
            Self::Function(function) => std::slice::from_ref(function),
            Self::Class(class) | Self::RoundTrip(class) => &class.methods,
        }
    }

    /// Whether `wanted` occurs anywhere, also inside a list.
    pub fn mentions(&self, wanted: &Type) -> bool {
        let constructor = match self {
            Self::Function(_) => &[][..],
            Self::Class(class) | Self::RoundTrip(class) => &class.constructor,
        };
        let functions = self.functions().iter();
        let params = functions.clone().flat_map(|function| &function.params);
        let returned = functions.filter_map(|function| function.returns.as_ref());
        let taken = params.chain(constructor).map(|param| &param.ty);
        taken.chain(returned).any(|ty| ty.innermost() == wanted)
    }

    /// The names of a case's arguments.
    pub fn argument_names(&self) -> Vec<&str> {
        match self {
            Self::Class(_) => vec!["calls", "arguments"],
            _ => {
                let params = &self.functions()[0].params;
                params.iter().map(|param| param.name.as_str()).collect()
            }
        }
    }
}

impl Function {
    /// The parameters that the learner's code receives.
    pub fn passed_params(&self) -> impl Iterator<Item = &Param> {
        let params = self.params.iter();
        params.filter(|param| param.ty != Type::CycleIndex)
    }

    /// The parts of the answer: the returned value, then each `inout` argument.
    /// A single part is the answer itself; several are written as an array.
    pub fn outputs(&self) -> Vec<&Type> {
        let changed = self.params.iter().filter(|param| param.in_place);
        let changed = changed.map(|param| &param.ty);
        self.returns.iter().chain(changed).collect()
    }
}

impl Type {
    /// The item type of either kind of list.
    pub fn item(&self) -> Option<&Type> {
        match self {
            Self::Array(item) | Self::List(item) => Some(item),
            _ => None,
        }
    }

    pub fn innermost(&self) -> &Type {
        self.item().map_or(self, Self::innermost)
    }

    /// How many lists are nested here.
    pub fn depth(&self) -> usize {
        self.item().map_or(0, |item| item.depth() + 1)
    }

    /// Whether this type only has a meaning beside another parameter of a plain function.
    fn is_linked(&self) -> bool {
        use Type::{CycleIndex, CyclicList, GraphNode, NodeRef};
        matches!(self, CyclicList | CycleIndex | NodeRef | GraphNode)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Array(item) => write!(out, "{item}[]"),
            Self::List(item) => write!(out, "list<{item}>"),
            _ => {
                let named = NAMED_TYPES.iter().find(|(_, ty)| ty == self);
                out.write_str(named.map_or("", |(name, _)| name))
            }
        }
    }
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut parser = Parser { rest: text };
        let signature = parser.signature()?;
        if !parser.rest.trim().is_empty() {
            return Err(parser.expected("the end of the signature"));
        }
        check(&signature)?;
        Ok(signature)
    }
}

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn signature(&mut self) -> Result<Signature, String> {
        let round_trip = self.eat("roundtrip ");
        let name = self.name()?;
        let params = self.params()?;
        if !round_trip && self.eat("->") {
            return Ok(Signature::Function(self.finish_function(name, params)?));
        }
        if !self.eat("{") {
            return Err(self.expected("`->` and a type, or `{` and methods"));
        }
        let mut methods = Vec::new();
        while !self.eat("}") {
            let (name, params) = (self.name()?, self.params()?);
            self.expect("->")?;
            methods.push(self.finish_function(name, params)?);
            self.eat(";");
        }
        let class = Class {
            name,
            constructor: params,
            methods,
        };
        Ok(if round_trip {
            Signature::RoundTrip(class)
        } else {
            Signature::Class(class)
        })
    }

    fn finish_function(&mut self, name: String, params: Vec<Param>) -> Result<Function, String> {
        let returns = if self.eat("void") {
            None
        } else {
            Some(self.ty(0)?)
        };
        Ok(Function {
            name,
            params,
            returns,
        })
    }

    fn params(&mut self) -> Result<Vec<Param>, String> {
        self.expect("(")?;
        let mut params: Vec<Param> = Vec::new();
        while !self.eat(")") {
            if !params.is_empty() {
                self.expect(",")?;
            }
            let name = self.name()?;
            if params.iter().any(|param| param.name == name) {
                return Err(format!("two parameters are named `{name}`"));
            }
            self.expect(":")?;
            let in_place = self.eat("inout ");
            let ty = self.ty(0)?;
            params.push(Param { name, ty, in_place });
        }
        Ok(params)
    }

    fn ty(&mut self, nesting: usize) -> Result<Type, String> {
        let name = self.name()?;
        let mut ty = if name == "list" && nesting <= MAX_NESTING {
            self.expect("<")?;
            let item = self.ty(nesting + 1)?;
            self.expect(">")?;
            Type::List(Box::new(item))
        } else if let Some((_, ty)) = NAMED_TYPES.iter().find(|(known, _)| *known == name) {
            ty.clone()
        } else {
            let known = NAMED_TYPES.map(|(name, _)| name).join(", ");
            return Err(format!(
                "unknown type `{name}`; use {known}, T[] or list<T>"
            ));
        };
        while ty.depth() <= MAX_NESTING && self.eat("[]") {
            ty = Type::Array(Box::new(ty));
        }
        if ty.depth() > MAX_NESTING {
            return Err(format!("lists nest at most {MAX_NESTING} deep"));
        }
        if ty.depth() > 0 && ty.innermost().is_linked() {
            return Err(format!("a list cannot hold {}", ty.innermost()));
        }
        Ok(ty)
    }

    fn name(&mut self) -> Result<String, String> {
        let rest = self.rest.trim_start();
        if !rest.starts_with(|c: char| c.is_ascii_alphabetic()) {
            return Err(self.expected("a name"));
        }
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let name;
        (name, self.rest) = rest.split_at(end.unwrap_or(rest.len()));
        Ok(name.to_owned())
    }

    fn eat(&mut self, token: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(token);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn expect(&mut self, token: &str) -> Result<(), String> {
        if self.eat(token) {
            return Ok(());
        }
        Err(self.expected(&format!("`{token}`")))
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} before `{rest}`"),
        }
    }
}

/// Refuses what parses but no harness could call.
fn check(signature: &Signature) -> Result<(), String> {
    match signature {
        Signature::Function(function) => check_function(function),
        Signature::Class(class) => check_class(class),
        Signature::RoundTrip(class) => check_class(class).and_then(|()| check_round_trip(class)),
    }
}

fn check_function(function: &Function) -> Result<(), String> {
    let types: Vec<&Type> = function.params.iter().map(|param| &param.ty).collect();
    let outputs = function.outputs();
    let unchangeable = |param: &Param| {
        param.in_place
            && param.ty.depth() == 0
            && !matches!(param.ty, Type::ListNode | Type::TreeNode)
    };
    let is_cycle = |ty: &&Type| matches!(ty, Type::CyclicList | Type::CycleIndex);
    let refers = types.iter().chain(&outputs).any(|ty| **ty == Type::NodeRef);
    let fault = if outputs.is_empty() {
        "a void function needs an `inout` parameter"
    } else if function.params.iter().any(unchangeable) {
        "only arrays, linked lists and trees can be `inout`"
    } else if outputs.iter().any(is_cycle)
        || (types.iter().any(is_cycle) && types != [&Type::CyclicList, &Type::CycleIndex])
    {
        "a cycle is written as exactly two parameters: `head: CyclicList, pos: CycleIndex`"
    } else if outputs.contains(&&Type::GraphNode) && !types.contains(&&Type::GraphNode) {
        "a GraphNode answer is a copy, so it needs a GraphNode parameter"
    } else if refers && types.first() != Some(&&Type::TreeNode) {
        "a NodeRef needs a TreeNode as the first parameter"
    } else {
        return Ok(());
    };
    Err(fault.to_owned())
}

fn check_class(class: &Class) -> Result<(), String> {
    let params = class.methods.iter().flat_map(|method| &method.params);
    let mut params = params.chain(&class.constructor);
    let mut returned = class.methods.iter().flat_map(|method| &method.returns);
    if class.methods.is_empty() {
        return Err("a class needs a method".to_owned());
    }
    if params.any(|param| param.in_place || param.ty.is_linked()) || returned.any(Type::is_linked) {
        return Err("a class cannot use `inout`, cycles, graph nodes or NodeRef".to_owned());
    }
    Ok(())
}

fn check_round_trip(class: &Class) -> Result<(), String> {
    let undoes = |from: &Function, to: &Function| {
        to.params.len() == 1 && from.returns.as_ref() == Some(&to.params[0].ty)
    };
    match &class.methods[..] {
        [encode, decode]
            if class.constructor.is_empty()
                && encode.returns == Some(Type::String)
                && undoes(encode, decode)
                && undoes(decode, encode) =>
        {
            Ok(())
        }
        _ => Err("a round trip is `Name() { a(x: T) -> string; b(s: string) -> T }`".to_owned()),
    }
}
