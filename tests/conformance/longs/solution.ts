// In a case where one value is too large for a number, all arrive as bigint.
function addToEach(values: Array<number | bigint>, step: number | bigint): bigint[] {
    return values.map((value) => BigInt(value) + BigInt(step));
}
