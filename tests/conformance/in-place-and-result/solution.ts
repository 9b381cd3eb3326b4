function swapAll(left: number[], right: number[]): number {
    left.push(...right.splice(0, right.length, ...left.splice(0)));
    return left.length;
}
