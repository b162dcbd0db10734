package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// source is the program's files, parsed but not type-checked. That is enough, since no two of its packages share a name.
type source struct {
	positions *token.FileSet
	files     []*ast.File
}

func readSource(root string, dirs ...string) (*source, error) {
	s := &source{positions: token.NewFileSet()}
	for _, dir := range dirs {
		err := filepath.WalkDir(filepath.Join(root, dir), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, "_gen.go") {
				return err
			}
			file, err := parser.ParseFile(s.positions, path, nil, parser.SkipObjectResolution)
			if err == nil && !strings.HasSuffix(file.Name.Name, "test") {
				s.files = append(s.files, file)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

// sink is where a string may go: an argument of a function, or the field Code of a struct.
type sink struct {
	pkg, name string
	argument  int
}

const codeField = -1

// given is the expression that a node puts into the sink, if it is a call or a literal of that.
func (k sink) given(pkg string, node ast.Node) ast.Expr {
	named := func(e ast.Expr) bool {
		if selector, ok := e.(*ast.SelectorExpr); ok {
			// Inside its own package it may be a method.
			return selector.Sel.Name == k.name && (nameOf(selector.X) == k.pkg || pkg == k.pkg && !ast.IsExported(k.name))
		}
		return pkg == k.pkg && nameOf(e) == k.name
	}
	if call, ok := node.(*ast.CallExpr); ok && k.argument != codeField && named(call.Fun) {
		return call.Args[k.argument]
	}
	if literal, ok := node.(*ast.CompositeLit); ok && k.argument == codeField && named(literal.Type) {
		for _, element := range literal.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok && nameOf(pair.Key) == "Code" {
				return pair.Value
			}
		}
	}
	return nil
}

func nameOf(e ast.Expr) string {
	if name, ok := e.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

// stringsInto lists the strings that reach some sinks. A function that passes a parameter on to one is a sink too.
func (s *source) stringsInto(sinks []sink) (found []string, err error) {
	for i := 0; i < len(sinks); i++ {
		for _, file := range s.files {
			pkg := file.Name.Name
			for _, declaration := range file.Decls {
				for node := range ast.Preorder(declaration) {
					value := sinks[i].given(pkg, node)
					if function, at := parameter(declaration, nameOf(value)); at >= 0 {
						if next := (sink{pkg, function, at}); !slices.Contains(sinks, next) {
							sinks = append(sinks, next)
						}
					} else if value != nil {
						values, known := s.valuesOf(pkg, value)
						if found = append(found, values...); !known {
							err = errors.Join(err, fmt.Errorf("%s: cannot tell what string this is; use a literal or a constant", s.positions.Position(value.Pos())))
						}
					}
				}
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found), err
}

// parameter finds a name among a function's parameters, or gives -1.
func parameter(declaration ast.Decl, name string) (function string, at int) {
	f, ok := declaration.(*ast.FuncDecl)
	if !ok {
		return "", -1
	}
	var names []string
	for _, field := range f.Type.Params.List {
		for _, n := range field.Names {
			names = append(names, n.Name)
		}
	}
	return f.Name.Name, slices.Index(names, name)
}

// valuesOf lists what an expression may be.
func (s *source) valuesOf(pkg string, e ast.Expr) (values []string, known bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return []string{text}, err == nil
	case *ast.BinaryExpr:
		// Only a resource's name is ever joined to a code.
		if suffix, ok := e.Y.(*ast.BasicLit); ok {
			return []string{"*" + strings.Trim(suffix.Value, `"`)}, true
		} else if prefix, ok := e.X.(*ast.BasicLit); ok {
			return []string{strings.Trim(prefix.Value, `"`) + "*"}, true
		}
	case *ast.Ident:
		values = s.setTo(pkg, e.Name)
	case *ast.SelectorExpr:
		if e.Sel.Name == "Code" || e.Sel.Name == "Type" {
			// It is passed on from another problem, or from a command.
			return nil, true
		}
		if values = s.setTo(nameOf(e.X), e.Sel.Name); values == nil {
			values = s.setTo(pkg, e.Sel.Name)
		}
	}
	return values, values != nil
}

// setTo lists the literals that a package gives to constants and fields of one name.
func (s *source) setTo(pkg, name string) (values []string) {
	keep := func(key, value ast.Expr) {
		if literal, ok := value.(*ast.BasicLit); ok && literal.Kind == token.STRING && nameOf(key) == name {
			values = append(values, strings.Trim(literal.Value, `"`))
		} else if other, ok := value.(*ast.SelectorExpr); ok && nameOf(key) == name && nameOf(other.X) != pkg {
			values = append(values, s.setTo(nameOf(other.X), other.Sel.Name)...)
		}
	}
	for _, file := range s.files {
		if file.Name.Name != pkg {
			continue
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.ValueSpec:
				for i := range min(len(node.Names), len(node.Values)) {
					keep(node.Names[i], node.Values[i])
				}
			case *ast.KeyValueExpr:
				keep(node.Key, node.Value)
			}
		}
	}
	return values
}
