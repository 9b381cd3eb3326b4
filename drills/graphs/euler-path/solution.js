var walkEveryEdge = function (graph, start) {
    const stack = [start], walk = [];
    while (stack.length > 0) {
        const node = stack[stack.length - 1];
        if (graph[node].length > 0) stack.push(graph[node].pop());
        else walk.push(stack.pop());
    }
    return walk.reverse();
};
