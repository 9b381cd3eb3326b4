function sharedValues(first: number[], second: number[]): number[] {
    const shared: number[] = [];
    let i = 0, j = 0;
    while (i < first.length && j < second.length) {
        if (first[i] < second[j]) {
            i++;
        } else if (first[i] > second[j]) {
            j++;
        } else {
            shared.push(first[i]);
            i++;
            j++;
        }
    }
    return shared;
}
