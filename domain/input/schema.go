package input

// Schema is a JSON Schema (2020-12, as OpenAPI 3.1 uses it).
type Schema = map[string]any

// Schemas writes shapes as JSON Schemas.
type Schemas struct {
	// Lexicon gives the lists that are the same in every fight, to be shown as enums.
	Lexicon Lexicon
	// Named gives the schema that a field's schema tag names.
	Named func(name string) Schema
}

// Object is the schema of one object whose keys these structs share out.
func (w Schemas) Object(structs ...any) Schema {
	var fields []Field
	for _, value := range structs {
		fields = append(fields, ShapeOf(value).Fields...)
	}
	return w.object(fields)
}

func (w Schemas) object(fields []Field) Schema {
	properties, required := Schema{}, []string{}
	for _, f := range fields {
		property := w.Of(f.Shape)
		if f.Doc != "" {
			property["description"] = f.Doc
		}
		properties[f.Name] = property
		if f.Required {
			required = append(required, f.Name)
		}
	}
	schema := Schema{"type": "object", "properties": properties, "additionalProperties": false}
	if len(required) > 0 {
		schema["required"] = required
	}
	return schema
}

// Of is the schema of one shape.
func (w Schemas) Of(s *Shape) Schema {
	switch {
	case s.Schema != "" && (s.Type == "" || s.Items != nil && s.Items.Type != ""):
		return w.Named(s.Schema)
	case s.Type == "":
		return Schema{}
	case s.Type == "boolean":
		return Schema{"type": s.Type}
	case s.Type == "integer", s.Type == "number":
		return Schema{"type": s.Type, "minimum": s.Min, "maximum": s.Max}
	case s.Type == "string":
		if names := w.names(s.Enum, s.Of); names != nil {
			return Schema{"type": s.Type, "enum": names}
		}
		if s.Of != "" {
			// The list differs from fight to fight, so a client that draws a form is told which list it is.
			return Schema{"type": s.Type, "maxLength": s.Max, "x-names": s.Of}
		}
		return Schema{"type": s.Type, "maxLength": s.Max}
	case s.Type == "array":
		return Schema{"type": s.Type, "items": w.Of(s.Items), "minItems": s.Min, "maxItems": s.Max}
	case s.Items != nil:
		schema := Schema{"type": s.Type, "additionalProperties": w.Of(s.Items), "maxProperties": s.Max}
		if names := w.names(nil, s.Keys); names != nil {
			schema["propertyNames"] = Schema{"enum": names}
		}
		return schema
	case s.Shorthand != "":
		forms := []Schema{w.object(s.Fields)}
		for _, f := range s.Fields {
			if f.bare || f.Name == s.Shorthand {
				forms = append(forms, w.Of(f.Shape))
			}
		}
		return Schema{"anyOf": forms}
	default:
		return w.object(s.Fields)
	}
}

func (w Schemas) names(enum []string, sort string) []string {
	if enum == nil && sort != "" && w.Lexicon != nil {
		enum, _ = w.Lexicon(sort)
	}
	if len(enum) == 0 {
		return nil
	}
	return enum
}
