// Makes the attached debugger stop in the learner's function.
"use strict";

const { Session } = require("inspector");

const session = new Session();
session.connect();
session.post("Debugger.enable");
const watched = new Set();

function stopIn(target) {
  if (watched.has(target)) return;
  watched.add(target);
  // The protocol knows a function only by the id that evaluating it gives.
  globalThis[Symbol.for("etude.target")] = target;
  const expression = 'globalThis[Symbol.for("etude.target")]';
  session.post("Runtime.evaluate", { expression }, (_error, { result }) => {
    session.post("Debugger.setBreakpointOnFunctionCall", { objectId: result.objectId });
  });
}

module.exports = { stopIn };
