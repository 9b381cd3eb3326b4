function evaluate(s) {
    const terms = [];
    let number = 0;
    let operator = "+";
    for (const c of s + "+") {
        if (c >= "0" && c <= "9") {
            number = number * 10 + Number(c);
        } else {
            if (operator === "+") terms.push(number);
            else terms[terms.length - 1] *= number;
            number = 0;
            operator = c;
        }
    }
    return terms.reduce((total, term) => total + term, 0);
}
