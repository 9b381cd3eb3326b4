package main

import "strings"

type Codec struct{}

func (c *Codec) Encode(strs []string) string {
	return strings.Join(strs, "\xff")
}

func (c *Codec) Decode(s string) []string {
	return strings.Split(s, "\xff")
}
