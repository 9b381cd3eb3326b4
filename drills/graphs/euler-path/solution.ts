function walkEveryEdge(graph: number[][], start: number): number[] {
    const stack = [start], walk: number[] = [];
    while (stack.length > 0) {
        const node = stack[stack.length - 1];
        if (graph[node].length > 0) stack.push(graph[node].pop()!);
        else walk.push(stack.pop()!);
    }
    return walk.reverse();
}
