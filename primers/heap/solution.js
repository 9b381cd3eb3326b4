function countJoins(ropes, least) {
    // The language has no heap. LeetCode provides this one, from
    // datastructures-js, and also a MaxPriorityQueue.
    const heap = new MinPriorityQueue();
    for (const rope of ropes) heap.enqueue(rope); // push
    let joins = 0;
    while (heap.size() > 1 && heap.front() < least) { // size, and peek
        const joined = heap.dequeue() + heap.dequeue(); // pop twice
        heap.enqueue(joined);
        joins++;
    }
    return joins;
}
