package main

import "fmt"

func groupByEnds(words []string) [][]string {
	groups := map[string][]string{}
	var order []string
	for _, word := range words {
		key := fmt.Sprintf("%c-%c", word[0], word[len(word)-1])
		if _, ok := groups[key]; !ok {
			order = append(order, key)
		}
		groups[key] = append(groups[key], word)
	}
	result := [][]string{}
	for _, key := range order {
		result = append(result, groups[key])
	}
	return result
}
