var dialNeighbours = function(code) {
    return [...code].flatMap((digit, i) =>
        [1, 9].map((turn) => {
            const turned = (Number(digit) + turn) % 10;
            return `${code.slice(0, i)}${turned}${code.slice(i + 1)}`;
        })
    );
};
