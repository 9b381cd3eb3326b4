const maxOf = (stack) => (stack.length > 0 ? stack[stack.length - 1].max : -Infinity);

const pushOnto = (stack, value) => {
    stack.push({ value, max: Math.max(value, maxOf(stack)) });
};

class MaxQueue {
    constructor() {
        this.incoming = [];
        this.outgoing = [];
    }

    push(value) {
        pushOnto(this.incoming, value);
    }

    pop() {
        if (this.outgoing.length === 0) {
            while (this.incoming.length > 0) {
                pushOnto(this.outgoing, this.incoming.pop().value);
            }
        }
        this.outgoing.pop();
    }

    peekMax() {
        return Math.max(maxOf(this.incoming), maxOf(this.outgoing));
    }
}
