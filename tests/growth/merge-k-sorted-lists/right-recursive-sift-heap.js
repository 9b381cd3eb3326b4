function siftDown(heap, i) {
    let least = i;
    for (const child of [2 * i + 1, 2 * i + 2]) {
        if (child < heap.length && heap[child].val < heap[least].val) {
            least = child;
        }
    }
    if (least !== i) {
        [heap[i], heap[least]] = [heap[least], heap[i]];
        siftDown(heap, least);
    }
}

var mergeKLists = function(lists) {
    const heap = lists.filter(Boolean);
    for (let i = (heap.length >> 1) - 1; i >= 0; i--) {
        siftDown(heap, i);
    }
    const dummy = new ListNode(0);
    let tail = dummy;
    while (heap.length > 0) {
        tail.next = heap[0];
        tail = tail.next;
        heap[0] = tail.next || heap[heap.length - 1];
        if (!tail.next) {
            heap.pop();
        }
        siftDown(heap, 0);
    }
    return dummy.next;
};
