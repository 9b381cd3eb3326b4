var setZeroes = function(matrix) {
    const marker = matrix.find((row) => row.includes(0));
    if (!marker) {
        return;
    }
    for (const row of matrix) {
        row.forEach((value, c) => {
            if (value === 0) {
                marker[c] = 0;
            }
        });
    }
    for (const row of matrix) {
        if (row === marker) {
            continue;
        }
        if (row.includes(0)) {
            row.fill(0);
            continue;
        }
        marker.forEach((value, c) => {
            if (value === 0) {
                row[c] = 0;
            }
        });
    }
    marker.fill(0);
};
