class RecentSum {
    constructor(span) {
        this.span = span;
        this.events = [];
        this.front = 0; // `shift` can take O(n), so the queue starts at this index.
        this.total = 0;
    }

    add(time, value) {
        this.events.push({ time, value });
        this.total += value;
        while (this.events[this.front].time <= time - this.span) {
            this.total -= this.events[this.front++].value;
        }
        return this.total;
    }
}
