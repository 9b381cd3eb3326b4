// Rereads the queue's length within a level, so levels run into each other.
var ladderLength = function (beginWord, endWord, wordList) {
    const words = new Set(wordList);
    words.delete(beginWord);
    const queue = [beginWord];
    for (let length = 1; queue.length > 0; length++) {
        for (let k = 0; k < queue.length; k++) {
            const word = queue.shift();
            if (word === endWord) return length;
            for (let i = 0; i < word.length; i++) {
                for (const ch of "abcdefghijklmnopqrstuvwxyz") {
                    const next = word.slice(0, i) + ch + word.slice(i + 1);
                    if (words.delete(next)) queue.push(next);
                }
            }
        }
    }
    return 0;
};
