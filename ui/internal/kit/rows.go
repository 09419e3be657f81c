package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Rows shows a list of items, and reuses its rows, so that one being typed in keeps its focus.
type Rows[T any] struct {
	*fyne.Container
	create  func() (Object, func(T))
	updates []func(T)
	items   []T
}

// NewRows fills a container with rows. create makes a row, and the function that shows an item in it.
func NewRows[T any](box *fyne.Container, create func() (Object, func(T))) *Rows[T] {
	return &Rows[T]{Container: box, create: create}
}

// Set shows the items.
func (r *Rows[T]) Set(items []T) {
	r.items = items
	objects := r.Objects
	for len(objects) < len(items) {
		object, update := r.create()
		objects = append(objects, object)
		r.updates = append(r.updates, update)
	}
	for _, gone := range objects[len(items):] {
		dropFocusAndHint(gone)
	}
	r.updates = r.updates[:len(items)]
	for i, item := range items {
		r.updates[i](item)
	}
	if len(r.Objects) != len(items) {
		Fill(r.Container, objects[:len(items)]...)
	}
}

// Find gives the row of the last item that matches, or nil.
func (r *Rows[T]) Find(matches func(T) bool) Object {
	for i, item := range slices.Backward(r.items) {
		if matches(item) {
			return r.Objects[i]
		}
	}
	return nil
}

// Lines is a column of texts, one for each string.
func Lines(create func(string) *Text) *Rows[string] {
	return NewRows(Column(0.25), func() (Object, func(string)) {
		text := create("").Wrapped()
		return text, text.Set
	})
}

// Indexes lists the places of some items, for rows that need to know which they are.
func Indexes[T any](items []T) []int {
	indexes := make([]int, len(items))
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}
