struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.join("\u{100}")
    }

    fn decode(&self, s: String) -> Vec<String> {
        s.split('\u{100}').map(str::to_owned).collect()
    }
}
