//! The file that hands the learner's functions to the harness, which calls them by reflection.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::stub::{capitalised, identifier};
use crate::drill::{Class, Function, Param, Signature, Type};
use crate::lang::Oracle;
use crate::lang::describe::{kind, type_name};
use crate::lang::scan::{self, Token};

pub const FILE: &str = "etude_glue.go";

pub struct Glue<'a> {
    signature: &'a Signature,
    declared: Vec<Declared<'a>>,
    tokens: Vec<Token<'a>>,
}

/// A function, a method or a variable at the top of the file.
struct Declared<'a> {
    name: &'a str,
    receiver: Option<&'a str>,
}

impl<'a> Glue<'a> {
    pub fn new(signature: &'a Signature, source: &'a str) -> Self {
        let tokens = scan::tokens(source);
        let top = tokens.iter().filter(|token| token.depth == 0);
        let top: Vec<&str> = top.map(|token| token.text).collect();
        let declared = (0..top.len()).filter_map(|at| declared(&top[at..]));
        Self {
            signature,
            declared: declared.collect(),
            tokens,
        }
    }

    /// Whether the file has everything that the signature names.
    pub fn is_complete(&self) -> bool {
        self.serve().is_some()
    }

    /// It uses no predeclared name, since the learner may have taken any of them. The cases are
    /// served from `init`, so a `main` of the learner's never runs.
    pub fn text(&self) -> String {
        let mut text = "package main\n\nimport etude_ \"etude/harness\"\n".to_owned();
        if scan::find(&self.tokens, &["log", "."]).next().is_some() {
            text += "import _ \"etude/log\"\n";
        }
        if let Some(name) = Oracle::of(self.signature).map(Oracle::name) {
            let assignment = format!("{name} = etude_.{}", capitalised(name));
            text += &match self.free_function(&[name]) {
                Some(_) => format!("func init() {{ {assignment} }}\n"),
                None => format!("var {assignment}\n"),
            };
        }
        let serve = self.serve().unwrap_or("_ = etude_.Serve".to_owned());
        text += &format!("func init() {{ {serve} }}\n");
        if self.free_function(&["main"]).is_none() {
            text += "func main() {}\n";
        }
        // The built-in ones make several system calls for each line, and cannot be silenced.
        for (name, stand_in) in [("print", "Print"), ("println", "Println")] {
            let is_called = scan::find(&self.tokens, &[name, "("]).next().is_some();
            if is_called && self.free_function(&[name]).is_none() {
                text += &format!(
                    "func {name}(values ...interface{{}}) {{ etude_.{stand_in}(values) }}\n"
                );
            }
        }
        text
    }

    fn serve(&self) -> Option<String> {
        let class = self.signature.class();
        let constructor = class.and_then(|class| self.constructor(class));
        let params = self.signature.constructor();
        let constructor = match constructor {
            Some(code) => binding(code, "", None, params),
            None if params.is_empty() => "etude_.Function{}".to_owned(),
            None => return None,
        };
        let mut parts = vec![format!("{:?}", kind(self.signature)), constructor];
        for function in self.signature.functions() {
            let code = self.callee(function, class)?;
            let returns = function.returns.as_ref();
            let mut bound = binding(&code, &function.name, returns, &function.params);
            if code.starts_with('(') {
                bound += ".AsMethod()";
            }
            parts.push(bound);
        }
        Some(format!("etude_.Serve({})", parts.join(", ")))
    }

    fn constructor(&self, class: &Class) -> Option<&'a str> {
        let (public, private) = (format!("New{}", class.name), format!("new{}", class.name));
        self.free_function(&["Constructor", &public, &private, "constructor"])
    }

    fn callee(&self, function: &Function, class: Option<&Class>) -> Option<String> {
        let (name, snake) = (&function.name, function.name.to_snake_case());
        let names = [
            capitalised(name),
            identifier(name),
            name.to_upper_camel_case(),
            capitalised(&snake),
            snake,
        ];
        // Beside a plain function, a capitalised one is a wrapper or a helper.
        let plain = [&names[1], &names[4], &names[0], &names[2]].map(String::as_str);
        let bare = self.free_function(&plain).map(str::to_owned);
        let method = |owner: &str| {
            let has = |name: &&String| {
                let mut declared = self.declared.iter();
                declared.any(|it| it.name == *name && it.receiver == Some(owner))
            };
            let name = names.iter().find(has)?;
            Some(format!("(*{owner}).{name}"))
        };
        match (self.signature, class) {
            (Signature::Class(_), Some(class)) => method(&class.name),
            (_, Some(class)) => method(&class.name).or(method("Solution")).or(bare),
            (_, None) => bare.or(method("Solution")),
        }
    }

    /// The first of these names that the file declares outside any type.
    fn free_function(&self, names: &[&str]) -> Option<&'a str> {
        let functions = self.declared.iter().filter(|it| it.receiver.is_none());
        let declared = |name: &&str| functions.clone().find(|it| it.name == *name);
        names.iter().find_map(declared).map(|it| it.name)
    }
}

fn declared<'a>(words: &[&'a str]) -> Option<Declared<'a>> {
    let (name, receiver) = match *words {
        ["func", "(", _, "*", owner, ")", name, "(", ..]
        | ["func", "(", _, owner, ")", name, "(", ..]
        | ["func", "(", owner, ")", name, "(", ..] => (name, Some(owner)),
        ["func" | "var", name, ..] => (name, None),
        _ => return None,
    };
    Some(Declared { name, receiver })
}

fn binding(code: &str, name: &str, returns: Option<&Type>, params: &[Param]) -> String {
    let param = |param: &Param| {
        let mark = if param.in_place { "inout " } else { "" };
        format!(", \"{mark}{}\"", type_name(&param.ty))
    };
    let params: String = params.iter().map(param).collect();
    let returns = returns.map(type_name).unwrap_or_default();
    format!("etude_.Bind({code}, {name:?}, {returns:?}{params})")
}
