class MaxQueue {
    // The deque is falling[head..], since shift() may take O(n).
    private falling: { arrival: number; value: number }[] = [];
    private head = 0;
    private pushed = 0;
    private popped = 0;

    push(value: number): void {
        const { falling } = this;
        while (falling.length > this.head && falling.at(-1)!.value <= value) falling.pop();
        falling.push({ arrival: this.pushed++, value });
    }

    pop(): void {
        if (this.falling[this.head].arrival === this.popped) this.head++;
        this.popped++;
    }

    peekMax(): number {
        return this.falling[this.head].value;
    }
}
