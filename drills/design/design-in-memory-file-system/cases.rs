use std::collections::BTreeMap;

use serde_json::Value;

const ADD: &str = "addContentToFile";
const READ: &str = "readContentFromFile";
/// They repeat in different directories, and some start others.
const NAMES: [&str; 6] = ["a", "b", "ab", "ba", "c", "zz"];

fn generate(draw: &mut Draw) -> CallArgs<String> {
    let (mut dirs, mut files) = (vec![String::new()], Vec::<String>::new());
    let how_many = |rng: &mut Rng| vec![(); 3 * rng.len(1..=40)];
    let calls = draw.vec_like(1..=calls::MAX_LEN, how_many, |draw, ()| {
        let dir = draw.pick(&dirs);
        let mut new = format!("{dir}/{}", draw.pick(&NAMES));
        let is_free =
            new.len() + 3 <= path::MAX_LEN && !dirs.contains(&new) && !files.contains(&new);
        let text = draw.text(1..=3, content::ALPHABET);
        match draw.uniform_int(0..=9) {
            3 | 4 if is_free => {
                dirs.push(new.clone());
                if draw.chance(0.4) {
                    new = format!("{new}/{}", draw.pick(&NAMES));
                    dirs.push(new.clone());
                }
                ("mkdir", vec![new])
            }
            5 | 6 if is_free => {
                files.push(new.clone());
                (ADD, vec![new, text])
            }
            7 if !files.is_empty() => (ADD, vec![draw.pick(&files), text]),
            8 if !files.is_empty() => (READ, vec![draw.pick(&files)]),
            9 if !files.is_empty() => ("ls", vec![draw.pick(&files)]),
            _ if dir.is_empty() => ("ls", vec!["/".to_owned()]),
            _ => ("ls", vec![dir]),
        }
    });
    call_args("FileSystem", Vec::new(), calls)
}

fn large(rng: &mut Rng) -> Vec<Large> {
    let dir = "/a".repeat(path::MAX_LEN / 2 - 1);
    let file = format!("{dir}/f");
    let (mut deep, mut wide) = (vec![("mkdir", vec![dir])], Vec::new());
    for _ in 1..calls::MAX_LEN / 2 {
        deep.push((
            ADD,
            vec![file.clone(), rng.text(content::MAX_LEN, LOWERCASE)],
        ));
        deep.push((READ, vec![file.clone()]));
        wide.push(("mkdir", vec![format!("/{}", rng.text(12, LOWERCASE))]));
        wide.push(("ls", vec!["/".to_owned()]));
    }
    vec![
        Large::new(
            "a long file at the deepest path",
            call_args("FileSystem", Vec::new(), deep),
        ),
        Large::new(
            "a directory with many entries",
            call_args("FileSystem", Vec::new(), wide),
        ),
    ]
}

fn valid(names: Vec<String>, lists: Vec<Vec<String>>) -> Validity {
    require(
        brute(names, lists).is_some(),
        "each path is well formed, and names what its method needs",
    )
}

/// One flat map from a whole path to its text, which is empty for a directory. An illegal call
/// gives `None`.
fn brute(names: Vec<String>, lists: Vec<Vec<String>>) -> Option<Vec<Value>> {
    let mut texts = BTreeMap::from([(String::new(), String::new())]);
    let mut answers = vec![Value::Null];
    for (method, list) in names.iter().zip(&lists).skip(1) {
        let path = if list[0] == "/" { "" } else { &list[0] };
        (list[0].starts_with('/') && !path.ends_with('/') && !path.contains("//")).then_some(())?;
        let (parent, name) = path.rsplit_once('/').unwrap_or_default();
        answers.push(
            match (
                method.as_str(),
                texts.get(path).map(|text| !text.is_empty()),
            ) {
                ("ls", Some(true)) => vec![name].into(),
                ("ls", Some(false)) => {
                    let splits = texts.keys().filter_map(|other| other.rsplit_once('/'));
                    Value::from_iter(splits.filter(|split| split.0 == path).map(|split| split.1))
                }
                ("mkdir", None) => {
                    for (end, _) in format!("{path}/").match_indices('/') {
                        texts
                            .entry(path[..end].to_owned())
                            .or_default()
                            .is_empty()
                            .then_some(())?;
                    }
                    Value::Null
                }
                (ADD, None | Some(true)) if texts.get(parent)?.is_empty() => {
                    *texts.entry(path.to_owned()).or_default() += &list[1];
                    Value::Null
                }
                (READ, Some(true)) => texts[path].as_str().into(),
                _ => return None,
            },
        );
    }
    Some(answers)
}
