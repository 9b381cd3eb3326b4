// Answers cases with a solution file. It starts at every check, so it loads nothing slow.
"use strict";

const { openSync, readFileSync, readSync, writeSync } = require("fs");
const { Cost } = require("./cost.cjs");
const { ORACLES, nodeTypes } = require("./given.cjs");
const { FILE, compile, run, transpile } = require("./loader.cjs");
const { Packages } = require("./packages.cjs");
const { Codec, Fault, parse, toJson } = require("./values.cjs");

const [taskFile, mode, sample] = process.argv.splice(2);
const [CASES, REPLIES] =
  mode === "debug" ? [openSync("case.json", "r"), openSync("/dev/null", "w")] : [3, 4];
const FRAMES_SHOWN = 6;
const OUT_OF_MEMORY = /^Invalid string length|maximum size exceeded|allocation failed/;
const STACK_OVERFLOW = "Maximum call stack size exceeded";
// @ts-expect-error -- It is undocumented. Unlike `exit`, it runs no handler that the code added.
const exit = process.reallyExit.bind(process);

class Harness {
  constructor(task) {
    this.task = task;
    this.methods = new Map(task.functions.map((method) => [method.names[0], method]));
    const params = [task.constructor, ...task.functions.map((method) => method.params)].flat();
    this.takesLongs = params.some((param) => param.type.startsWith("long"));
  }

  serve() {
    const { task } = this;
    const names = task.functions.flatMap((method) => method.names);
    const packages = new Packages(task.packages, task.source, (name) => {
      send(`needs ${task.language} ${name}`);
      exit(1);
    });
    const types = nodeTypes(task.types);
    let code;
    send("started");
    try {
      const script = task.language === "typescript" ? transpile(task.source, packages) : task.source;
      code = compile(script, [task.class, "Solution", "solution", ...Object.keys(types), ...names]);
    } catch (error) {
      const [report] = String(error.stack).split("\n    at ");
      return sendFault("syntax", report.replace(FILE, () => task.path));
    }
    try {
      this.names = run(code, packages, task.kind === "function" ? names[0] : task.class, types);
    } catch (error) {
      return this.fail(error);
    }
    send("ready");
    const kinds = { function: this.call, class: this.runCalls, roundtrip: this.roundTrip };
    const answer = mode === "slips" ? withSlips(kinds[task.kind]) : kinds[task.kind];
    for (const line of lines(CASES)) {
      try {
        const { args, needsBigInt } = parse(line, this.takesLongs);
        this.codec = new Codec(this.names, needsBigInt);
        this.cost = new Cost(mode === "measure");
        const json = toJson(answer.call(this, args));
        send(`cost ${this.cost}\nanswer ${json}`);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  call(args) {
    const [only] = this.task.functions;
    const secretKind = only.params[1]?.type;
    if (!(secretKind in ORACLES)) return this.invoke(this.ownerOf(only), only, args);
    const oracle = ORACLES[secretKind](args[1]);
    Object.assign(globalThis, oracle);
    // LeetCode hands `isBadVersion` to a function `solution`, which returns the one to call.
    const { solution } = this.names;
    const isCurried = oracle.isBadVersion && typeof solution === "function";
    const owner = isCurried ? { [only.names[0]]: solution(oracle.isBadVersion) } : this.ownerOf(only);
    return this.invoke(owner, { ...only, params: only.params.slice(0, 1) }, args);
  }

  runCalls([calls, lists]) {
    const instance = this.construct(lists[0]);
    return calls.map((name, index) =>
      index === 0 ? null : this.invoke(instance, this.methods.get(name), lists[index]),
    );
  }

  roundTrip(args) {
    const [encode, decode] = this.task.functions;
    const text =
      mode === "decode"
        ? (args[0]?.map((unit) => String.fromCharCode(unit)).join("") ?? null)
        : this.invoke(this.ownerOf(encode), encode, args);
    // LeetCode hands on the null that some write for an empty tree.
    const mayBeNull = args[0]?.length === 0 || mode === "decode";
    if (typeof text !== "string" && !(text == null && mayBeNull)) {
      const got = text == null ? [] : [typeof text];
      throw new Fault("not-a-string", encode.names[0], ...got);
    }
    if (mode === "encode") return text?.split("").map((unit) => unit.charCodeAt(0));
    return this.invoke(this.ownerOf(decode), decode, [text]);
  }

  /** A new instance, the class of a static method, or the file itself for a bare function. */
  ownerOf(method) {
    const owner = this.names[this.task.class] ?? this.names.Solution;
    if (member(owner, method)) return owner;
    if (typeof owner !== "function") return this.names;
    const isBare = member(this.names, method) && !member(owner.prototype, method);
    return isBare ? this.names : this.construct([]);
  }

  construct(args) {
    const Owner = this.names[this.task.class] ?? this.names.Solution;
    if (!Owner?.prototype) throw new Fault("missing");
    const params = this.task.constructor;
    const values = params.map(({ type }, index) => this.codec.decode(type, args[index]));
    this.cost.beginCall([]);
    const instance = new Owner(...values);
    this.cost.endCall();
    return instance;
  }

  invoke(owner, method, args) {
    const target = member(owner, method);
    if (!target) throw new Fault("missing");
    const { codec } = this;
    const { params, returns } = method;
    const values = params.map(({ type }, index) => codec.decode(type, args[index]));
    if (params[1]?.type === "CycleIndex") values.pop();
    if (mode === "debug") require("./debug.cjs").stopIn(target);
    this.cost.beginCall(codec.nodes);
    const result = target.apply(owner, values);
    this.cost.endCall();
    const parts = returns === "void" ? [] : [codec.encode(returns, result)];
    params.forEach(({ type, in_place }, index) => {
      if (in_place) parts.push(codec.encode(type, values[index]));
    });
    this.cost.countNewNodes(returns === "void" ? values[0] : result);
    return parts.length > 1 ? parts : parts[0];
  }

  fail(error) {
    if (error instanceof Fault) return sendFault(...error.fields);
    if (!(error instanceof Error)) {
      return sendFault("thrown-value", require("util").inspect(error).slice(0, 1000));
    }
    const what = `${error.name}: ${error.message}`.slice(0, 1000);
    sendFault(kindOf(error), `${what}\n${this.formatFrames(error)}`);
  }

  /** The learner's innermost frames, with each run of equal ones shown once. */
  formatFrames(error) {
    const source = this.task.source.split("\n");
    const shown = frames(error).map(({ name, line }) => {
      const code = (source[line - 1] ?? "").trim().slice(0, 200);
      return `  ${this.task.path}:${line}${name ? `, in ${name}` : ""}\n    ${code}\n`;
    });
    const distinct = shown.filter((frame, index) => frame !== shown[index - 1]);
    return distinct.slice(0, FRAMES_SHOWN).join("");
  }
}

/** Runs a case as `answer` does, and gives the slips that it made in place of its answer. */
function withSlips(answer) {
  const currentLine = () => frames(new Error())[0]?.line;
  return function (args) {
    return require("./slips.cjs").slipsOf(() => answer.call(this, args), currentLine);
  };
}

/** V8 has no error types for these, only fixed messages. */
function kindOf(error) {
  if (!(error instanceof RangeError)) return "exception";
  if (error.message === STACK_OVERFLOW) return "stack-overflow";
  return OUT_OF_MEMORY.test(error.message) ? "out-of-memory" : "exception";
}

function member(owner, { names: [camel, snake] }) {
  // The stub gives a name that is a reserved word a trailing underscore.
  const found = owner?.[camel] ?? owner?.[snake] ?? owner?.[`${camel}_`];
  return typeof found === "function" ? found : undefined;
}

function frames(error) {
  const pattern = new RegExp(`^ +at (?:(.*) \\()?${FILE}:(\\d+):\\d+\\)?$`, "gm");
  return Array.from(String(error.stack).matchAll(pattern), ([, name, line]) => ({
    name: name?.replace(/^Object\.(<anonymous>)?/, ""),
    line: Number(line),
  }));
}

function* lines(descriptor) {
  const chunk = Buffer.allocUnsafeSlow(1 << 16);
  const decoder = new (require("string_decoder").StringDecoder)();
  let unfinished = "";
  for (let count; (count = readSync(descriptor, chunk, 0, chunk.length, null)) > 0; ) {
    const pieces = decoder.write(chunk.subarray(0, count)).split("\n");
    pieces[0] = unfinished + pieces[0];
    unfinished = pieces.pop();
    yield* pieces;
  }
}

function sendFault(...kindAndDetails) {
  // A round trip through UTF-8 replaces lone surrogates, which etude could not read.
  const fields = kindAndDetails.map((field) => Buffer.from(String(field)).toString());
  send(`fault ${JSON.stringify(fields)}`);
}

function send(line) {
  writeSync(REPLIES, `${line}\n`);
}

/** Unbuffered, so that a kill loses no print. Standard error is left to the sampler. */
function routePrints(keep) {
  const nothing = () => {};
  const write = (text) => {
    if (keep) writeSync(1, text);
    return true;
  };
  const sink = { write, on: nothing, once: nothing, end: nothing };
  for (const name of ["stdout", "stderr"]) Object.defineProperty(process, name, { value: sink });
  if (keep) {
    // @ts-expect-error -- A console uses only these methods, and a whole stream is slow to load.
    globalThis.console = new console.Console({ stdout: sink, ignoreErrors: false });
  } else {
    for (const name of Object.keys(console)) if (name !== "Console") console[name] = nothing;
  }
}

/** Busy code cannot handle a signal, so another thread keeps asking where it is. */
function startSampler() {
  let last;
  globalThis[Symbol.for("etude.sample")] = () => {
    const line = frames(new Error())[0]?.line ?? last;
    if (line !== last) writeSync(2, `\x1eline ${(last = line)}\n`);
  };
  const { Worker } = require("worker_threads");
  const started = new Int32Array(new SharedArrayBuffer(4));
  const options = { execArgv: [], stdout: true, stderr: true, workerData: started };
  new Worker(`${__dirname}/sampler.cjs`, options);
  // On a busy machine the case could otherwise be over before the first sample.
  Atomics.wait(started, 0, 0, 1500);
}

/** A waiting harness was started for the stub, whose task tells the language. */
function loadAhead({ language, packages }) {
  if (language === "typescript" && packages) transpile("let a: 1;", new Packages(packages, "", exit));
}

function main() {
  if (!taskFile) {
    if (parseInt(process.versions.node) < 18) throw new Error("This Node.js is older than 18.");
    return;
  }
  if (sample) startSampler();
  routePrints(mode === "explain" || mode === "debug");
  process.exit = (status = 0) => {
    throw new Error(`It called process.exit(${status}) instead of returning.`);
  };
  Error.stackTraceLimit = 30;
  if (mode === "waiting") loadAhead(JSON.parse(readFileSync(taskFile, "utf8")));
  // No case is sent before `ready`, so the path is all that there is to read.
  const path = mode === "waiting" ? lines(CASES).next().value : taskFile;
  new Harness(JSON.parse(readFileSync(String(path), "utf8"))).serve();
  exit(0);
}

main();
