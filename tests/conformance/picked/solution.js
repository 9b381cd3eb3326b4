var guessNumber = function(n) {
    let low = 1, high = n;
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (guess(middle) <= 0) high = middle;
        else low = middle + 1;
    }
    return low;
};
