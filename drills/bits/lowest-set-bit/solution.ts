function powersOfTwo(n: number): number[] {
    const powers: number[] = [];
    for (; n !== 0; n &= n - 1) powers.push(n & -n);
    return powers;
}
