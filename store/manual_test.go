package store

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// hardToShard matches SQL with a CTE, a ctid or a row lock, each of which Citus restricts.
var hardToShard = regexp.MustCompile(`\bAS \(\s*(SELECT|INSERT|UPDATE|DELETE)\b|\bctid\b|FOR UPDATE`)

func TestTheManualListsEachStatementThatIsHardToShard(t *testing.T) {
	manual, err := os.ReadFile("../docs/operations.md")
	if err != nil {
		t.Fatal(err)
	}
	_, section, _ := strings.Cut(string(manual), "## Sharding")
	paths, _ := filepath.Glob("*.go")
	found := 0
	check := func(name string, declaration ast.Node) {
		for node := range ast.Preorder(declaration) {
			if text, ok := node.(*ast.BasicLit); ok && hardToShard.MatchString(text.Value) {
				if found++; !strings.Contains(section, "`"+name+"`") {
					t.Errorf("Sharding, in docs/operations.md, leaves out `%s`", name)
				}
			}
		}
	}
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.FuncDecl:
				check(node.Name.Name, node)
			case *ast.ValueSpec:
				check(node.Names[0].Name, node)
			}
		}
	}
	if found == 0 {
		t.Error("no such statement was found")
	}
}
