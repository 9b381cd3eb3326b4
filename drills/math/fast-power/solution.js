var powerMod = function (base, exponent, modulus) {
    let result = 1 % modulus;
    base %= modulus;
    for (; exponent > 0; exponent = Math.floor(exponent / 2)) {
        if (exponent % 2 === 1) result = (result * base) % modulus;
        base = (base * base) % modulus;
    }
    return result;
};
