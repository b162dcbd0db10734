package main

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheListsInTheRepositoryAreCurrent(t *testing.T) {
	want, err := generate("../..")
	if err != nil {
		t.Fatal(err)
	}
	if kept, err := os.ReadFile("../../" + target); err != nil || !bytes.Equal(kept, want) {
		t.Errorf("%s lacks a name that the code has, or the reverse; run make openapi (%v)", target, err)
	}
}

func codesIn(t *testing.T, body string) ([]string, error) {
	dir := t.TempDir()
	err := os.WriteFile(filepath.Join(dir, "rules.go"), []byte(`package rules
		const held = "grappled"
		func refuse(why, code string) error { return &problem.Error{Code: code} }
		func check(name string) { `+body+` }`), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	code, err := readSource(dir, ".")
	if err != nil {
		t.Fatal(err)
	}
	return code.stringsInto([]sink{{"problem", "Error", codeField}})
}

func TestACodeIsFoundHoweverItGetsThere(t *testing.T) {
	got, err := codesIn(t, `refuse("no", "jammed"); refuse("no", held); refuse("no", name+"_limit"); _ = Notice{Code: "warning"}`)
	if want := []string{"*_limit", "grappled", "jammed"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := codesIn(t, `refuse("no", pick())`); err == nil || !strings.Contains(err.Error(), "rules.go:4") {
		t.Errorf("a code that cannot be told gives %v", err)
	}
}
