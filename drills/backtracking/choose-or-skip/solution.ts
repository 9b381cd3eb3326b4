function ascendingSelections(n: number, k: number): number[][] {
    const all: number[][] = [];
    const chosen: number[] = [];
    const decide = (next: number): void => {
        if (chosen.length === k) {
            all.push([...chosen]);
        } else if (n - next + 1 >= k - chosen.length) {
            chosen.push(next);
            decide(next + 1);
            chosen.pop();
            decide(next + 1);
        }
    };
    decide(1);
    return all;
}
