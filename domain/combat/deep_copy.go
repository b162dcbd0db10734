package combat

import "reflect"

// deepCopy is a copy of a template that shares nothing with it. Decoding JSON over
// a plain copy would write into the template's own lists, which every fight uses.
func deepCopy[T any](template T) *T {
	detach(reflect.ValueOf(&template).Elem())
	return &template
}

func detach(v reflect.Value) {
	switch kind := v.Kind(); {
	case kind == reflect.Struct:
		for i := range v.NumField() {
			detach(v.Field(i))
		}
	case !v.CanSet() || v.IsZero():
	case kind == reflect.Slice:
		v.Set(reflect.AppendSlice(reflect.MakeSlice(v.Type(), 0, v.Len()), v))
		for i := range v.Len() {
			detach(v.Index(i))
		}
	case kind == reflect.Pointer:
		own := reflect.New(v.Type().Elem())
		own.Elem().Set(v.Elem())
		detach(own.Elem())
		v.Set(own)
	case kind == reflect.Map:
		own := reflect.MakeMapWithSize(v.Type(), v.Len())
		for key, value := range v.Seq2() {
			entry := reflect.New(value.Type()).Elem()
			entry.Set(value)
			detach(entry)
			own.SetMapIndex(key, entry)
		}
		v.Set(own)
	}
}
