var isValid = function (s) {
  const closers = { "(": ")", "[": "]", "{": "}" };
  const stack = [];
  for (const ch of s) {
    if (ch in closers) {
      stack.push(closers[ch]);
    } else if (stack.pop() !== ch) {
      return false;
    }
  }
  return true;
};
