//! The cases of a learner's drill, from its optional `cases.py`.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Error, Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::draws::Request;
use crate::drill::constraints::Constraints;
use crate::drill::{CaseSource, Json, Large, Manifest, Signature, Validity, check_args};
use crate::lang::{self, Python, Source, Toolchains};
use crate::process::{Answerer, FaultKind, Question, Runner};
use crate::random::{Draw, Rng};

const HOST: &str = include_str!("cases_host.py");
/// The harness hands on any JSON as it is, whatever plain type is declared.
const HOST_SIGNATURE: &str = "etudeCases(name: string, args: string[]) -> string";
const LIMIT: Duration = Duration::from_secs(10);
const GENERATED: usize = 200;
const MOST_DRAWS: usize = 10_000;

pub struct Script {
    path: PathBuf,
    signature: Signature,
    constraints: Constraints,
    /// `None` where there is no `cases.py`.
    runner: Option<RefCell<Runner>>,
    defined: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Draw(Value),
    Done(Value),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LargeCase {
    name: String,
    args: Json,
    twin: Option<Json>,
    work: Option<u32>,
    exposes: Option<String>,
}

impl Script {
    pub fn start(
        path: &Path,
        text: Option<&str>,
        manifest: &Manifest,
        tools: &Toolchains,
    ) -> Result<Self> {
        let mut script = Self {
            path: path.to_owned(),
            signature: manifest.signature.clone(),
            constraints: Constraints::parse(&manifest.signature, &manifest.constraints)?,
            runner: None,
            defined: Vec::new(),
        };
        if let Some(text) = text {
            // Compiled apart, so that a traceback shows only the learner's lines.
            let text = format!("{text}\nexec(compile({}, 'etude', 'exec'))\n", json!(HOST));
            let source = Source {
                language: &Python,
                path,
                text: &text,
            };
            let host = HOST_SIGNATURE.parse().map_err(Error::msg)?;
            script.runner = Some(RefCell::new(
                lang::build(source, &host, tools)?.map_err(Error::msg)?,
            ));
            script.defined = script.send("its top level", &json!(["defined", []]))?;
        }
        Ok(script)
    }

    /// `None` where the file does not define the function.
    fn call<T: DeserializeOwned>(&self, name: &str, args: impl Serialize) -> Result<Option<T>> {
        let is_defined = self.defined.iter().any(|defined| defined == name);
        is_defined
            .then(|| self.send(name, &(name, args)))
            .transpose()
    }

    fn send<T: DeserializeOwned>(&self, doing: &str, line: &impl Serialize) -> Result<T> {
        let place = || format!("{}, in {doing}", self.path.display());
        let question = Question {
            args: Json::of(line),
            limit: LIMIT,
        };
        let reply = self
            .runner
            .as_ref()
            .with_context(place)?
            .borrow_mut()
            .ask_one(&question)?;
        let answer = reply.map_err(|fault| match fault.kind {
            // What follows would be the host's stub, which is no help.
            FaultKind::Rejected => anyhow!(
                "{}",
                fault
                    .message
                    .split("The file has no")
                    .next()
                    .unwrap_or_default()
            ),
            _ => anyhow!("{}", fault.message),
        });
        let wrong_form = || format!("{} returned something of the wrong form", place());
        answer.with_context(place)?.read().with_context(wrong_form)
    }

    /// Arguments that no harness could decode must not reach one.
    fn check_types(&self, function: &str, args: Json) -> Result<Json> {
        check_args(&self.signature, &args).map_err(|fault| {
            let (path, args) = (self.path.display(), args.as_str());
            anyhow!(
                "{path}: {function} gave {args:.200}, but {fault}. Give a tuple with one \
                 item per argument"
            )
        })?;
        Ok(args)
    }
}

impl CaseSource for Script {
    fn generated(&self) -> usize {
        if self.defined.iter().any(|name| name == "generate") {
            GENERATED
        } else {
            0
        }
    }

    fn generate(&self, draw: &mut Draw) -> Result<Json> {
        let mut line = json!(["generate", []]);
        for _ in 0..MOST_DRAWS {
            let request = match self.send("generate", &line)? {
                Step::Done(args) => return self.check_types("generate", Json::of(&args)),
                Step::Draw(request) => {
                    Request::deserialize(request).map_err(|error| error.to_string())
                }
            };
            line = match request.and_then(|request| request.draw(draw)) {
                Ok(drawn) => json!([drawn, null]),
                Err(error) => json!([null, error]),
            };
        }
        Err(anyhow!(
            "{}: generate draws without end; a loop that draws again until it gets a good value must \
             also end when every draw is its simplest",
            self.path.display()
        ))
    }

    fn large(&self, rng: &mut Rng) -> Result<Vec<Large>> {
        let cases: Option<Vec<LargeCase>> = self.call("large", [rng.int(0..=i32::MAX)])?;
        let checked = |case: LargeCase| {
            let twin = case.twin.map(|twin| self.check_types("large", twin));
            Ok(Large {
                args: self.check_types("large", case.args)?,
                twins: twin.into_iter().collect::<Result<_>>()?,
                work: (case.work).map_or(Vec::new(), |times| vec![1.0, times.into()]),
                exposes: case.exposes,
                ..Large::new(&case.name, ())
            })
        };
        cases.into_iter().flatten().map(checked).collect()
    }

    fn valid(&self, args: &Json) -> Result<Validity> {
        if let Err(broken) = self.constraints.check(&args.items()) {
            return Ok(Err(broken));
        }
        Ok(self
            .call("valid", args)?
            .map_or(Ok(()), |returned| read_validity(returned, "valid")))
    }

    fn brute(&self, args: &Json) -> Result<Option<Json>> {
        Ok(self.call("brute", args)?.flatten())
    }

    fn check(&self, args: &Json, expected: &Json, got: &Json) -> Result<Option<Validity>> {
        // An answer of another kind would crash a checker, and is plainly wrong.
        if std::mem::discriminant(&expected.value()) != std::mem::discriminant(&got.value()) {
            return Ok(None);
        }
        Ok(self
            .call("check", (args, expected, got))?
            .map(|returned| read_validity(returned, "check")))
    }
}

/// A function objects by returning false or a reason, or through a failed assertion.
fn read_validity(returned: Value, function: &str) -> Validity {
    match returned {
        Value::String(reason) => Err(reason),
        Value::Bool(false) => Err(format!("`{function}` in cases.py refuses it")),
        _ => Ok(()),
    }
}
