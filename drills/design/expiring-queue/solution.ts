class RecentSum {
    private span: number;
    private events: { time: number; value: number }[] = [];
    private front = 0; // `shift` can take O(n), so the queue starts at this index.
    private total = 0;

    constructor(span: number) {
        this.span = span;
    }

    add(time: number, value: number): number {
        this.events.push({ time, value });
        this.total += value;
        while (this.events[this.front].time <= time - this.span) {
            this.total -= this.events[this.front++].value;
        }
        return this.total;
    }
}
