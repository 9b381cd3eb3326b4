struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        let mut encoded = String::new();
        for text in strs {
            encoded += &format!("{}#{text}", text.len());
        }
        encoded
    }

    fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut rest = s.as_str();
        while let Some((length, after)) = rest.split_once('#') {
            let (text, next) = after.split_at(length.parse().unwrap());
            strs.push(text.to_string());
            rest = next;
        }
        strs
    }
}
