var keepOddDigits = function (x) {
    let result = 0;
    let place = 1;
    for (let rest = Math.abs(x); rest > 0; rest = Math.floor(rest / 10)) {
        const digit = rest % 10;
        if (digit % 2 === 1) {
            result += digit * place;
            place *= 10;
        }
    }
    return x < 0 ? -result : result;
};
