var lowerMedians = function (nums) {
    const lower = new MaxPriorityQueue();
    const upper = new MinPriorityQueue();
    return nums.map((num) => {
        lower.enqueue(num);
        upper.enqueue(lower.dequeue());
        if (upper.size() > lower.size()) lower.enqueue(upper.dequeue());
        return lower.front();
    });
};
