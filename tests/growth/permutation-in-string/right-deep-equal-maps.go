package main

import "reflect"

func checkInclusion(s1 string, s2 string) bool {
	need := map[byte]int{}
	for i := range s1 {
		need[s1[i]]++
	}
	have := map[byte]int{}
	for i := range s2 {
		have[s2[i]]++
		if i >= len(s1) {
			old := s2[i-len(s1)]
			have[old]--
			if have[old] == 0 {
				delete(have, old)
			}
		}
		if reflect.DeepEqual(need, have) {
			return true
		}
	}
	return false
}
