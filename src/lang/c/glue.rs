//! The C that reads a case, calls the solution and writes its answer.

use super::stub::{member_name, size_names};
use crate::drill::{Class, Function, Param, Signature, Type};
use crate::lang::Node;
use crate::lang::native::{self, Outline, timed, variable};

/// C would call a function of the wrong types, and only warn.
const STRICT: &str = "#pragma GCC diagnostic error \"-Wint-conversion\"
#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"
";

pub fn glue(signature: &Signature, outline: &Outline) -> String {
    let body = match signature {
        Signature::Function(function) => call(function, &callee(outline, &function.name), false),
        Signature::Class(class) => run_calls(class, outline),
        Signature::RoundTrip(class) => round_trip(class, outline),
    };
    let nodes = Node::used_by(signature).map(|node| format!("ETUDE_{node:?}({})\n", node.name()));
    let nodes: String = nodes.collect();
    format!("{STRICT}{nodes}void etude_answer(void) {{\n{body}}}\n")
}

fn callee(outline: &Outline, name: &str) -> String {
    outline.function(name).unwrap_or(name).to_owned()
}

fn run_calls(class: &Class, outline: &Outline) -> String {
    let member = |name: &str| callee(outline, &member_name(class, name));
    let (reads, arguments) = read_all(&class.constructor);
    let (create, arguments) = (member("create"), arguments.join(", "));
    let construct = reads + &timed(&format!("void *etude_object = {create}({arguments})"));
    let methods = class.methods.iter();
    let methods = methods.map(|method| (&*method.name, call(method, &member(&method.name), true)));
    let free = outline.function(&member_name(class, "free"));
    let free = free.map_or(String::new(), |free| format!("{free}(etude_object);\n"));
    native::dispatch(&methods.collect::<Vec<_>>(), &construct) + &free
}

fn round_trip(class: &Class, outline: &Outline) -> String {
    let (encode, decode) = (&class.methods[0], &class.methods[1]);
    let (reads, arguments) = read_all(&encode.params);
    let (encoder, arguments) = (callee(outline, &encode.name), arguments.join(", "));
    let decoder = callee(outline, &decode.name);
    let decoding = invoke(decode, &decoder, vec!["etude_text".to_owned()], false);
    let encoding = timed(&format!("etude_encoded = {encoder}({arguments})"));
    format!(
        "size_t etude_length;
const etude_char *etude_encoded = etude_given_text(&etude_length);
if (!etude_encoded) {{
{reads}{encoding}}}
etude_string etude_text = etude_copy_encoded(etude_encoded);
if (!etude_text || etude_sends_text(etude_text, __builtin_strlen(etude_text))) return;
{decoding}"
    )
}

fn call(function: &Function, callee: &str, is_method: bool) -> String {
    let (reads, mut arguments) = read_all(&function.params);
    if is_method {
        arguments.insert(0, "etude_object".to_owned());
    }
    reads + &invoke(function, callee, arguments, is_method)
}

fn invoke(
    function: &Function,
    callee: &str,
    mut arguments: Vec<String>,
    is_method: bool,
) -> String {
    let (mut sizes_unset, mut keep, mut parts) = ("", "", Vec::new());
    if let Some(ty) = &function.returns {
        let sizes = ["&etude_result_size", "&etude_result_columns"];
        arguments.extend(sizes.into_iter().take(ty.depth()).map(str::to_owned));
        sizes_unset = "etude_int etude_result_size = ETUDE_UNSET, *etude_result_columns = 0;\n";
        keep = "__auto_type etude_result = ";
        parts.push(write(ty, "etude_result", size_names(is_method)));
    }
    for param in function.params.iter().filter(|param| param.in_place) {
        let sizes = ["Size", "ColSize"].map(|suffix| format!("{}{suffix}", param.name));
        parts.push(write(&param.ty, &variable(param), [&sizes[0], &sizes[1]]));
    }
    let (arguments, answer) = (arguments.join(", "), native::answer(&parts));
    let call = timed(&format!("{keep}{callee}({arguments})"));
    format!("{sizes_unset}{call}{answer}")
}

/// The statements that read the arguments, and what to call with.
fn read_all(params: &[Param]) -> (String, Vec<String>) {
    let (mut statements, mut arguments) = (String::new(), Vec::new());
    for param in params {
        let (ty, name) = (&param.ty, variable(param));
        if *ty == Type::CycleIndex {
            statements += &format!("{};\n", read_one(ty));
            continue;
        }
        if ty.is_secret() {
            statements += native::READ_SECRET;
            continue;
        }
        statements += &format!("{} {name};\n", type_name(ty));
        statements += &format!("etude_int {name}_size, *{name}_columns;\n");
        statements += &read(ty, &name, &format!("{name}_size"));
        // C sees `const char **` and `char **` as unrelated, and either will do.
        let is_nested = type_name(ty).matches('*').count() > 1;
        let has_strings = ty.depth() > 0 && *ty.innermost() == Type::String;
        let cast = if is_nested || has_strings {
            "(void *)"
        } else {
            ""
        };
        let all = [
            format!("{cast}{name}"),
            format!("{name}_size"),
            format!("{name}_columns"),
        ];
        arguments.extend(all.into_iter().take(ty.depth() + 1));
    }
    (statements, arguments)
}

/// Each array is exactly as long as it says, so that the sanitizer sees a step past its end.
fn read(ty: &Type, place: &str, size: &str) -> String {
    let Some(item) = ty.item() else {
        return format!("{place} = {};\n", read_one(ty));
    };
    let index = format!("etude_index_{}", ty.depth());
    // Solutions take a row of characters for a string.
    let terminator = usize::from(*item == Type::Char);
    let mut statements = format!(
        "{size} = etude_read_length();
{place} = etude_allocate(({size} + {terminator}) * sizeof *{place});\n"
    );
    if item.depth() > 0 {
        let room = format!("({size} ? {size} : 1) * sizeof(etude_int)");
        statements += &format!("{place}_columns = etude_allocate({room});\n");
    }
    let row_size = format!("{place}_columns[{index}]");
    let each = read(item, &format!("{place}[{index}]"), &row_size);
    format!("{statements}for (etude_int {index} = 0; {index} < {size}; {index}++) {{\n{each}}}\n")
}

fn read_one(ty: &Type) -> String {
    let nodes = linked_node(ty).map(|node| format!("&etude_{}", node.name()));
    let (name, nodes) = (native::host_name(ty), nodes.unwrap_or_default());
    format!("etude_read_{name}({nodes})")
}

/// The sizes are in `{name}_size` and `{name}_columns`, and the learner knows them as `known_as`.
fn write(ty: &Type, name: &str, known_as: [&str; 2]) -> String {
    let [size, columns] = known_as;
    let checked = |items: &str, size: &str, known_as: &str| {
        format!("etude_checked_size({items}, {size}, \"{known_as}\")")
    };
    let count = checked(name, &format!("{name}_size"), &format!("*{size}"));
    match ty.depth() {
        0 => write_one(ty, name),
        1 => write_each(
            "etude_i",
            &count,
            &write_one(ty, &format!("{name}[etude_i]")),
        ),
        _ => {
            let row = format!("{name}[etude_i]");
            let width = format!("{name}_columns ? {name}_columns[etude_i] : ETUDE_UNSET");
            let width = checked(&row, &width, &format!("a size in *{columns}"));
            let cell = write_one(ty, &format!("{row}[etude_j]"));
            write_each("etude_i", &count, &write_each("etude_j", &width, &cell))
        }
    }
}

fn write_each(index: &str, count: &str, each: &str) -> String {
    format!(
        "etude_open();
for (etude_int {index} = 0, {index}_end = {count}; {index} < {index}_end; {index}++) {{
{each}}}
etude_close();\n"
    )
}

/// Goes through a variable of the right type, so that the compiler checks the value's.
fn write_one(ty: &Type, value: &str) -> String {
    let ty = ty.innermost();
    let nodes = linked_node(ty).map(|node| format!("&etude_{}, ", node.name()));
    let held = match ty {
        Type::String => "etude_char *".to_owned(),
        // Unlike `bool`, it takes no pointer.
        Type::Bool => "etude_long".to_owned(),
        _ => type_name(ty),
    };
    let (name, nodes) = (native::host_name(ty), nodes.unwrap_or_default());
    format!("{{ const {held} etude_item = {value}; etude_write_{name}({nodes}etude_item); }}\n")
}

/// The host makes and reads these through an `etude_nodes`. An interval is a plain value.
fn linked_node(ty: &Type) -> Option<Node> {
    Node::of(ty).filter(|node| *node != Node::Interval)
}

fn type_name(ty: &Type) -> String {
    match (ty, Node::of(ty)) {
        (Type::Interval, _) => "struct Interval".to_owned(),
        (_, Some(node)) => format!("struct {} *", node.name()),
        (Type::Array(item) | Type::List(item), _) => format!("{} *", type_name(item)),
        _ => format!("etude_{ty}"),
    }
}
