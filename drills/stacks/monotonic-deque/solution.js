class MaxQueue {
    // The deque is falling[head..], since shift() may take O(n).
    falling = [];
    head = 0;
    pushed = 0;
    popped = 0;

    push(value) {
        const { falling } = this;
        while (falling.length > this.head && falling.at(-1).value <= value) falling.pop();
        falling.push({ arrival: this.pushed++, value });
    }

    pop() {
        if (this.falling[this.head].arrival === this.popped) this.head++;
        this.popped++;
    }

    peekMax() {
        return this.falling[this.head].value;
    }
}
