package harness

import (
	"reflect"
	"strings"
)

// nodeLayout holds the positions of a node's fields: its values, and then its links.
type nodeLayout struct {
	values []int
	links  []int
}

// valueNames holds the kinds that have other values than a single `Val`.
var valueNames = map[string][]string{
	"QuadNode": {"Val", "IsLeaf"},
	"Interval": {"Start", "End"},
}

var linkNames = map[string][]string{
	"ListNode":       {"Next"},
	"CyclicList":     {"Next"},
	"TreeNode":       {"Left", "Right"},
	"NodeRef":        {"Left", "Right"},
	"GraphNode":      {"Neighbors"},
	"RandomListNode": {"Next", "Random"},
	"NextTreeNode":   {"Left", "Right", "Next"},
	"QuadNode":       {"TopLeft", "TopRight", "BottomLeft", "BottomRight"},
}

func isInteger(t reflect.Type) bool {
	return reflect.Int <= t.Kind() && t.Kind() <= reflect.Uint64
}

func layoutOf(pointer reflect.Type, kind string) (layout nodeLayout, ok bool) {
	if pointer.Kind() != reflect.Pointer || pointer.Elem().Kind() != reflect.Struct {
		return layout, false
	}
	find := func(name string) (reflect.StructField, bool) {
		field, found := pointer.Elem().FieldByName(name)
		if !found {
			field, found = pointer.Elem().FieldByName(strings.ToLower(name))
		}
		return field, found && len(field.Index) == 1
	}
	names := valueNames[kind]
	if names == nil {
		names = []string{"Val"}
	}
	for _, name := range names {
		val, ok := find(name)
		if !ok || !(isInteger(val.Type) || kind == "QuadNode" && val.Type.Kind() == reflect.Bool) {
			return layout, false
		}
		layout.values = append(layout.values, val.Index[0])
	}
	wanted := pointer
	if kind == "GraphNode" {
		wanted = reflect.SliceOf(pointer)
	}
	for _, name := range linkNames[kind] {
		link, ok := find(name)
		if !ok || link.Type != wanted {
			return layout, false
		}
		layout.links = append(layout.links, link.Index[0])
	}
	return layout, true
}

// field can be set even where the learner's own type does not export it.
func field(node reflect.Value, index int) reflect.Value {
	value := node.Elem().Field(index)
	if value.CanSet() {
		return value
	}
	return reflect.NewAt(value.Type(), value.Addr().UnsafePointer()).Elem()
}

func setInteger(into reflect.Value, value int64) {
	if into.CanInt() {
		into.SetInt(value)
	} else {
		into.SetUint(uint64(value))
	}
}

func integer(value reflect.Value) int64 {
	if value.CanInt() {
		return value.Int()
	}
	return int64(value.Uint())
}
