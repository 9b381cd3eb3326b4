class RunningLog {
    private label: string;
    private values: number[];

    constructor(label: string, first: number) {
        this.label = label;
        this.values = [first];
    }

    addAll(values: number[]): void {
        this.values.push(...values);
    }

    findMean(): number {
        return this.values.reduce((sum, value) => sum + value) / this.values.length;
    }

    lastValues(count: number): number[] {
        return this.values.slice(this.values.length - count);
    }

    hasLabel(label: string): boolean {
        return label === this.label;
    }
}
