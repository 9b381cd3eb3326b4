var lengthOfLongestSubstring = function(s) {
    // The run never outgrows the 95 printable characters.
    let run = "";
    let best = 0;
    for (const ch of s) {
        run = run.slice(run.indexOf(ch) + 1) + ch;
        best = Math.max(best, run.length);
    }
    return best;
};
