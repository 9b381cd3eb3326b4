function lowestTerms(a: number, b: number): number[] {
    let [x, y] = [Math.abs(a), Math.abs(b)];
    while (y !== 0) [x, y] = [y, x % y];
    if (a < 0 || (a === 0 && b < 0)) x = -x;
    return [a / x, b / x];
}
