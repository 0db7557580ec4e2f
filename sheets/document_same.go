package sheets

import (
	"bytes"
	"reflect"
	"sync"
	"unsafe"
)

var (
	rowType      = reflect.TypeFor[Row]()
	baseType     = reflect.TypeFor[Base]()
	documentType = reflect.TypeFor[*Document]()
)

// isUntouched reports whether a copy of a character or of a row is surely as the original, its lists of
// rows apart. That is far cheaper than to bind and compare their fields, and most are untouched by a step.
func isUntouched[T any](copied, original T) bool {
	return identical(reflect.ValueOf(copied).Elem(), reflect.ValueOf(original).Elem())
}

// identical follows no pointer: what two copies point to is shared, or else counts as changed.
func identical(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Struct:
		return bytes.Equal(memoryOf(a), memoryOf(b)) || identicalFields(a, b)
	case reflect.Slice:
		if a.Len() == b.Len() && (a.Len() == 0 || a.Pointer() == b.Pointer()) {
			return true
		}
		return isListOfRows(a.Type()) || identicalItems(a, b)
	case reflect.Array:
		return identicalItems(a, b)
	case reflect.Pointer, reflect.Func, reflect.Map:
		return a.Pointer() == b.Pointer()
	case reflect.Interface:
		return a.IsNil() && b.IsNil()
	default:
		return a.Equal(b)
	}
}

var listsOfRows sync.Map // a slice's type, to the answer of isListOfRows

func isListOfRows(slice reflect.Type) bool {
	answer, known := listsOfRows.Load(slice)
	if !known {
		answer = reflect.PointerTo(slice.Elem()).Implements(rowType)
		listsOfRows.Store(slice, answer)
	}
	return answer.(bool)
}

func identicalFields(a, b reflect.Value) bool {
	for i := range a.NumField() {
		field := a.Field(i)
		isOwner := field.Kind() == reflect.Pointer && a.Type() == baseType && field.Type() == documentType
		if !isOwner && !identical(field, b.Field(i)) {
			return false
		}
	}
	return true
}

func identicalItems(a, b reflect.Value) bool {
	if a.Len() != b.Len() {
		return false
	}
	for i := range a.Len() {
		if !identical(a.Index(i), b.Index(i)) {
			return false
		}
	}
	return true
}

// memoryOf lets a whole struct be compared at once. Most are plain copies, and reflection is slow to find that out.
func memoryOf(v reflect.Value) []byte {
	return unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())
}
