impl Solution {
    pub fn int_to_roman(mut num: i32) -> String {
        let values = [1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1];
        let symbols = [
            "M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I",
        ];
        let mut numeral = String::new();
        for (value, symbol) in values.into_iter().zip(symbols) {
            numeral += &symbol.repeat((num / value) as usize);
            num %= value;
        }
        numeral
    }
}
