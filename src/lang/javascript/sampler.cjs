// A worker that interrupts the main thread to make it note the learner's line.
"use strict";

const EVERY_MS = 15;

const session = new (require("inspector").Session)();
session.connectToMainThread();
setInterval(() => {
  session.post("Runtime.evaluate", { expression: "globalThis[Symbol.for('etude.sample')]()" });
}, EVERY_MS);

const started = require("worker_threads").workerData;
Atomics.store(started, 0, 1);
Atomics.notify(started, 0);
