package api

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// document is a reply that changes only with the program.
type document struct {
	content []byte
	tag     string
}

func newDocument(content []byte) *document {
	return &document{slices.Clip(content), fmt.Sprintf("%.12x", sha256.Sum256(content))}
}

// holdsDocument is holds for a reply that is the same for every caller, which a browser may therefore keep.
func (c *call) holdsDocument(tag string) bool {
	c.w.Header().Set("Cache-Control", "private, no-cache")
	return c.holds(tag)
}
