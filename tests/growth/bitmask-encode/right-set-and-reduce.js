var encodeKeys = function(held, k) {
    const keys = [...new Set(held)];
    const mask = keys.reduce((bits, key) => bits | (1 << (key.charCodeAt(0) - 97)), 0);
    return [mask, keys.length === k ? 1 : 0];
};
