function ladderLength(beginWord, endWord, wordList) {
  const patterns = (word) => [...word].map((_, i) => `${word.slice(0, i)}*${word.slice(i + 1)}`);
  const matching = new Map();
  for (const word of wordList) {
    for (const pattern of patterns(word)) {
      if (!matching.has(pattern)) matching.set(pattern, []);
      matching.get(pattern).push(word);
    }
  }

  const seen = new Set([beginWord]);
  const queue = [[beginWord, 1]];
  // The loop also reaches what is pushed while it runs.
  for (const [word, length] of queue) {
    if (word === endWord) return length;
    for (const pattern of patterns(word)) {
      for (const next of matching.get(pattern) ?? []) {
        if (seen.has(next)) continue;
        seen.add(next);
        queue.push([next, length + 1]);
      }
      matching.delete(pattern);
    }
  }
  return 0;
}
