function countSeatings(usable: boolean[]): number {
    let take = 0, skip = 1;
    for (const isUsable of usable) {
        [take, skip] = [isUsable ? skip : 0, take + skip];
    }
    return take + skip;
}
