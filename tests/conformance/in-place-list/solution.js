var dropSecond = function (head) {
    if (head.next) head.next = head.next.next;
};
