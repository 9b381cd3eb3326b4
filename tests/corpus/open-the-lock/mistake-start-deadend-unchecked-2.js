/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function (deadends, target) {
    const seen = new Set(deadends);
    if ("0000" in deadends) return -1;
    seen.add("0000");
    const queue = new Queue();
    queue.enqueue(["0000", 0]);
    while (!queue.isEmpty()) {
        const [code, turns] = queue.dequeue();
        if (code === target) return turns;
        for (let i = 0; i < 4; i++) {
            for (const digit of [(+code[i] + 1) % 10, (+code[i] + 9) % 10]) {
                const next = code.slice(0, i) + digit + code.slice(i + 1);
                if (seen.has(next)) continue;
                seen.add(next);
                queue.enqueue([next, turns + 1]);
            }
        }
    }
    return -1;
};
