// O(1.62^n): takes one or two digits with no memo.
function numDecodings(s) {
    function waysFrom(i) {
        if (i === s.length) {
            return 1;
        }
        if (s[i] === "0") {
            return 0;
        }
        let ways = waysFrom(i + 1);
        if (i + 1 < s.length && Number(s.slice(i, i + 2)) <= 26) {
            ways += waysFrom(i + 2);
        }
        return ways;
    }
    return waysFrom(0);
}
