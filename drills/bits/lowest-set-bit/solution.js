var powersOfTwo = function (n) {
    const powers = [];
    for (; n !== 0; n &= n - 1) powers.push(n & -n);
    return powers;
};
