var addToEach = (values, step) => values.map((value) => BigInt(value) + BigInt(step));
