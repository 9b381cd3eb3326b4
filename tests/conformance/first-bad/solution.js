var solution = function(isBad) {
    return function(n) {
        let low = 1, high = n;
        while (low < high) {
            const middle = Math.floor((low + high) / 2);
            if (isBad(middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    };
};
