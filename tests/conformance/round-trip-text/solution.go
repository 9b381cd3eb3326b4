type Codec struct{}

func (codec *Codec) Encode(strs []string) string {
	text, _ := json.Marshal(strs)
	return string(text)
}

func (codec *Codec) Decode(s string) (strs []string) {
	json.Unmarshal([]byte(s), &strs)
	return
}
