// O(n²): reverses the whole piece at each width.
function palindromeWidth(s, left, right) {
    let width = 0;
    while (left >= 0 && right < s.length) {
        const piece = s.slice(left, right + 1);
        if (piece !== piece.split("").reverse().join("")) {
            break;
        }
        width = piece.length;
        left--;
        right++;
    }
    return width;
}
