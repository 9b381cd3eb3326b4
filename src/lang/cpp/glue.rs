//! The C++ that reads a case, calls the solution and writes its answer.

use crate::drill::{Class, Function, Param, Signature, Type};
use crate::lang::Node;
use crate::lang::native::{self, Outline, timed, variable};

const DELETE: &str = "delete etude_object;\n";

pub fn glue(signature: &Signature, outline: &Outline) -> String {
    let body = match signature {
        Signature::Function(function) => {
            let callee = Callee::find(outline, "Solution", function);
            callee.with_object(&call(function, &callee.name))
        }
        Signature::Class(class) => run_calls(class, outline),
        Signature::RoundTrip(class) => round_trip(class, outline),
    };
    format!("void etude_answer() {{\n{body}}}\n")
}

/// A function as the glue names it, and the class to make an object of first.
struct Callee<'a> {
    class: Option<&'a str>,
    name: String,
}

impl<'a> Callee<'a> {
    fn find(outline: &Outline, class: &'a str, function: &Function) -> Self {
        let method = outline.method(class, &function.name);
        match (method, outline.function(&function.name)) {
            (None, Some(bare)) => Self {
                class: None,
                name: format!("::{bare}"),
            },
            _ => Self {
                class: Some(class),
                name: format!("etude_object->{}", method.unwrap_or(&function.name)),
            },
        }
    }

    /// The object is on the heap, since it may hold large arrays.
    fn with_object(&self, statements: &str) -> String {
        match self.class {
            Some(class) => {
                format!("{{\nauto *etude_object = new {class}();\n{statements}{DELETE}}}\n")
            }
            None => format!("{{\n{statements}}}\n"),
        }
    }
}

fn run_calls(class: &Class, outline: &Outline) -> String {
    let owner = owner(class, outline);
    let (reads, arguments) = read(&class.constructor);
    let construct = reads + &timed(&format!("auto *etude_object = new {owner}({arguments})"));
    let methods = class.methods.iter().map(|method| {
        let name = outline.method(owner, &method.name).unwrap_or(&method.name);
        (
            &*method.name,
            call(method, &format!("etude_object->{name}")),
        )
    });
    native::dispatch(&methods.collect::<Vec<_>>(), &construct) + DELETE
}

fn round_trip(class: &Class, outline: &Outline) -> String {
    let (encode, decode) = (&class.methods[0], &class.methods[1]);
    let [encoder, decoder] =
        [encode, decode].map(|method| Callee::find(outline, owner(class, outline), method));
    let (reads, argument) = read(&encode.params);
    let encoding = timed(&format!("etude_text = {}({argument})", encoder.name));
    let decoding = timed(&format!(
        "auto &&etude_result = {}(etude_text)",
        decoder.name
    ));
    let kind = kind(&encode.params[0].ty);
    format!(
        "::std::string etude_text;
size_t etude_length;
if (const char *etude_given = etude_given_text(&etude_length)) {{
etude_text.assign(etude_given, etude_length);
}} else {{
{reads}{}}}
if (etude_sends_text(etude_text.data(), etude_text.size())) return;
{}",
        encoder.with_object(&encoding),
        decoder.with_object(&format!("{decoding}{kind}::etude_write(etude_result);\n")),
    )
}

/// Other sites call every class `Solution`.
fn owner<'a>(class: &'a Class, outline: &Outline) -> &'a str {
    if !outline.defines_type(&class.name) && outline.defines_type("Solution") {
        return "Solution";
    }
    &class.name
}

fn call(function: &Function, callee: &str) -> String {
    let (reads, arguments) = read(&function.params);
    let write = |ty: &Type, value: &str| format!("{}::etude_write({value});\n", kind(ty));
    let returned = function.returns.iter().map(|ty| write(ty, "etude_result"));
    let changed = function.params.iter().filter(|param| param.in_place);
    let changed = changed.map(|param| write(&param.ty, &variable(param)));
    let answer = native::answer(&returned.chain(changed).collect::<Vec<_>>());
    let keep = function.returns.as_ref().map(|_| "auto &&etude_result = ");
    let keep = keep.unwrap_or_default();
    reads + &timed(&format!("{keep}{callee}({arguments})")) + &answer
}

/// The statements that read the arguments, and the list to call with.
fn read(params: &[Param]) -> (String, String) {
    let (mut statements, mut arguments) = (String::new(), Vec::new());
    for param in params {
        if param.ty == Type::CycleIndex {
            statements += "etude_read_cycle(&etude_list<ListNode>::etude_type);\n";
            continue;
        }
        if param.ty.is_secret() {
            statements += native::READ_SECRET;
            continue;
        }
        statements += &format!(
            "auto {} = {}::etude_read();\n",
            variable(param),
            kind(&param.ty)
        );
        // LeetCode's signatures take a string by value, so the call itself copies it.
        if param.ty == Type::String {
            statements += &format!("etude_excuse_bytes({}.size());\n", variable(param));
        }
        arguments.push(variable(param));
    }
    (statements, arguments.join(", "))
}

/// The type in `support.hpp` that reads and writes this one.
fn kind(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (_, Some(node)) => format!("etude_{}<{}>", native::host_name(ty), node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("etude_vector<{}>", kind(item)),
        (Type::Int, _) => "etude_int32".to_owned(),
        (Type::Long, _) => "etude_int64".to_owned(),
        _ => format!("etude_{ty}"),
    }
}
