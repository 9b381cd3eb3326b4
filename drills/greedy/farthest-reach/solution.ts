function farthestReach(jumps: number[]): number {
    let reach = 0;
    for (let i = 0; i < jumps.length && i <= reach; i++) {
        reach = Math.max(reach, i + jumps[i]);
    }
    return Math.min(reach, jumps.length - 1);
}
