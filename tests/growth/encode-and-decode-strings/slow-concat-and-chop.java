// O(n²): each word copies the whole text, both to encode and to decode.
class Codec {
    public String encode(List<String> strs) {
        String text = "";
        for (String word : strs) {
            text += word.length() + "#" + word;
        }
        return text;
    }

    public List<String> decode(String s) {
        List<String> words = new ArrayList<>();
        while (!s.isEmpty()) {
            int mark = s.indexOf('#');
            int end = mark + 1 + Integer.parseInt(s.substring(0, mark));
            words.add(s.substring(mark + 1, end));
            s = s.substring(end);
        }
        return words;
    }
}
