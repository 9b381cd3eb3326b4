var encode = function(strs) {
    let out = "";
    for (const str of strs) {
        for (const ch of str) {
            out += ch === "/" || ch === ";" ? "/" + ch : ch;
        }
        out += ";";
    }
    return out;
};

var decode = function(s) {
    const strs = [];
    let current = "";
    for (let i = 0; i < s.length; i++) {
        if (s[i] === ";") {
            strs.push(current);
            current = "";
        } else {
            if (s[i] === "/") {
                i++;
            }
            current += s[i];
        }
    }
    return strs;
};
