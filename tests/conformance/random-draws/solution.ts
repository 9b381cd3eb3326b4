class Solution {
    constructor(private values: number[]) {}

    pickValue(): number {
        return this.values[Math.floor(Math.random() * this.values.length)];
    }
}
