var largestValues = function (nums, k) {
    const heap = new MinPriorityQueue();
    for (const num of nums) {
        heap.enqueue(num);
        if (heap.size() > k) heap.dequeue();
    }
    return Array.from({ length: k }, () => heap.dequeue());
};
