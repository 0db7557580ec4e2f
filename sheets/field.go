package sheets

import "fmt"

// A Field is a Spec bound to the place where a character stores it. One table
// of fields drives the file, the commands and the editor.
type Field struct {
	Spec
	target any
}

// At binds the spec to its storage: a *string, *bool, *int, *[]string,
// *Maybe[int] or *Maybe[float64]. An *int cannot be blank, and is 0 instead.
func (s Spec) At(target any) Field { return Field{s, target} }

func (f Field) get() Value {
	value := Value{Kind: f.Kind}
	switch target := f.target.(type) {
	case *string:
		value.Text = *target
	case *bool:
		value.Flag = *target
	case *[]string:
		value.Words = *target
	case *int:
		value.Number = float64(*target)
	case *Maybe[int]:
		value.Number, value.Blank = float64(target.N), !target.Known
	case *Maybe[float64]:
		value.Number, value.Blank = target.N, !target.Known
	default:
		panic(fmt.Sprintf("field %s is stored in a %T", f.Key, target))
	}
	return value
}

func (f Field) set(text string) error {
	value, err := f.Parse(text)
	if err != nil {
		return err
	}
	switch target := f.target.(type) {
	case *string:
		*target = value.Text
	case *bool:
		*target = value.Flag
	case *[]string:
		*target = value.Words
	case *int:
		*target = value.Int()
	case *Maybe[int]:
		*target = value.Maybe()
	case *Maybe[float64]:
		*target = Maybe[float64]{value.Number, !value.Blank}
	default:
		panic(fmt.Sprintf("field %s is stored in a %T", f.Key, target))
	}
	return nil
}

func fieldKey(f Field) string { return f.Key }
