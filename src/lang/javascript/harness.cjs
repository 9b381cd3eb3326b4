// Answers cases with a solution file. It starts at every check, so it loads nothing slow.
"use strict";

const { readFileSync, readSync, writeSync } = require("fs");
const { FILE, compile, run } = require("./loader.cjs");
const { Codec, Invalid, NODE_NAMES, parse, toJson } = require("./values.cjs");

const [CASES, REPLIES] = [3, 4];
const FRAMES_SHOWN = 6;
const OUT_OF_MEMORY = /^Invalid string length|maximum size exceeded|allocation failed/;

/** The file lacks the function or the class. */
class Rejected extends Error {}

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
    let code;
    try {
      code = compile(task.source, [task.class, "Solution", ...NODE_NAMES, ...names]);
    } catch (error) {
      const [report] = String(error.stack).split("\n    at ");
      return reply("rejected", report.replace(FILE, () => task.path));
    }
    try {
      this.names = run(code, task.source, task.kind === "function" ? names[0] : task.class);
    } catch (error) {
      return this.fail(error);
    }
    send("ready");
    const answer = { function: this.call, class: this.drive, roundtrip: this.roundTrip }[task.kind];
    for (const line of lines(CASES)) {
      try {
        const { args, wide } = parse(line, this.takesLongs);
        this.codec = new Codec(this.names, wide);
        send(`answer ${toJson(answer.call(this, args))}`);
      } catch (error) {
        this.fail(error);
      }
    }
  }

  call(args) {
    const [only] = this.task.functions;
    return this.invoke(this.ownerOf(only), only, args);
  }

  drive([calls, lists]) {
    const instance = this.construct(lists[0]);
    return calls.map((name, index) =>
      index === 0 ? null : this.invoke(instance, this.methods.get(name), lists[index]),
    );
  }

  roundTrip(args) {
    const [encode, decode] = this.task.functions;
    const text = this.invoke(this.ownerOf(encode), encode, args);
    if (typeof text !== "string") {
      const got = text == null ? "nothing" : `a value of type ${typeof text}`;
      throw new Invalid(`${encode.names[0]} returned ${got}, not a string.`);
    }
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
    if (!Owner?.prototype) throw new Rejected();
    const params = this.task.constructor;
    return new Owner(...params.map(({ type }, index) => this.codec.decode(type, args[index])));
  }

  invoke(owner, method, args) {
    const target = member(owner, method);
    if (!target) throw new Rejected();
    const { codec } = this;
    const { params, returns } = method;
    const values = params.map(({ type }, index) => codec.decode(type, args[index]));
    if (params[1]?.type === "CycleIndex") values.pop();
    const result = target.apply(owner, values);
    const parts = returns === "void" ? [] : [codec.encode(returns, result)];
    params.forEach(({ type, in_place }, index) => {
      if (in_place) parts.push(codec.encode(type, values[index]));
    });
    return parts.length > 1 ? parts : parts[0];
  }

  fail(error) {
    if (error instanceof Invalid) return reply("invalid", error.message);
    if (error instanceof Rejected) return reply("rejected", this.task.missing);
    if (!(error instanceof Error)) {
      return reply("error", `It threw ${require("util").inspect(error).slice(0, 1000)}.`);
    }
    const isMemory = error instanceof RangeError && OUT_OF_MEMORY.test(error.message);
    const what = `${error.name}: ${error.message}`.slice(0, 1000);
    reply(isMemory ? "memory" : "error", `${what}\n${this.place(error)}`);
  }

  /** The learner's innermost frames, with each run of equal ones shown once. */
  place(error) {
    const source = this.task.source.split("\n");
    const shown = frames(error).map(({ name, line }) => {
      const code = (source[line - 1] ?? "").trim().slice(0, 200);
      return `  ${this.task.path}:${line}${name ? `, in ${name}` : ""}\n    ${code}\n`;
    });
    const distinct = shown.filter((frame, index) => frame !== shown[index - 1]);
    return distinct.slice(0, FRAMES_SHOWN).join("");
  }
}

function member(owner, { names: [camel, snake] }) {
  // The stub gives a name that is a reserved word a last underscore.
  const found = owner?.[camel] ?? owner?.[snake] ?? owner?.[`${camel}_`];
  return typeof found === "function" ? found : undefined;
}

function frames(error) {
  const pattern = new RegExp(`^ +at (?:(.*) \\()?${FILE}:(\\d+):\\d+\\)?$`, "gm");
  return Array.from(String(error.stack).matchAll(pattern), ([, name, line]) => ({
    name: name?.replace(/^Object\.(<anonymous>)?/, ""),
    line,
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

function reply(word, message) {
  send(`${word} ${JSON.stringify(Buffer.from(message).toString())}`);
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
    globalThis.console = new console.Console({ stdout: sink, ignoreErrors: false });
  } else {
    for (const name of Object.keys(console)) if (name !== "Console") console[name] = nothing;
  }
}

/** Busy code cannot hear a signal, so another thread keeps asking where it is. */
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

function main([taskFile, mode]) {
  if (!taskFile) {
    if (parseInt(process.versions.node) < 18) throw new Error("This Node.js is older than 18.");
    return;
  }
  const task = JSON.parse(readFileSync(taskFile, "utf8"));
  const exit = process.reallyExit.bind(process);
  if (mode === "explain") startSampler();
  routePrints(mode === "explain");
  process.exit = (status = 0) => {
    throw new Error(`It called process.exit(${status}) instead of returning.`);
  };
  Error.stackTraceLimit = 30;
  new Harness(task).serve();
  exit(0);
}

main(process.argv.splice(2));
