function countSteps(n: number): number[] {
    // O(1): the same work for any n
    let halvings = 0, items = 0, pairs = 0;
    // O(log n): the size halves each time
    for (let size = n; size > 1; size = Math.floor(size / 2)) halvings++;
    // O(n): one loop
    for (let i = 0; i < n; i++) items++;
    // O(n²): a loop inside a loop
    for (let i = 0; i < n; i++) {
        for (let j = 0; j < n; j++) pairs++;
    }
    return [halvings, items, pairs];
}
