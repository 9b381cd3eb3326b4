function arrangements(n: number, k: number): number[][] {
    const all: number[][] = [];
    const placed: number[] = [];
    const used = new Array<boolean>(n + 1).fill(false);
    const extend = (): void => {
        if (placed.length === k) {
            all.push([...placed]);
            return;
        }
        for (let number = 1; number <= n; number++) {
            if (used[number]) continue;
            used[number] = true;
            placed.push(number);
            extend();
            placed.pop();
            used[number] = false;
        }
    };
    extend();
    return all;
}
