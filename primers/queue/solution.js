function lastCard(n) {
    const queue = [];
    let head = 0; // the index of the front, since shift() can take O(n)
    for (let card = 1; card <= n; card++) {
        queue.push(card); // push at the back
    }
    while (queue.length - head > 1) { // size
        head++; // pop from the front
        const card = queue[head++]; // pop, and keep the item
        queue.push(card);
    }
    return queue[head]; // peek at the front
}
