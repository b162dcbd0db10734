// Package table serves the page at /table: a client of the public API, in plain JavaScript modules.
package table

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
)

//go:embed page
var page embed.FS

// policy lets the page load and call nothing but this server. With no Trusted
// Types policy allowed, the browser refuses every way of turning a string into markup.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; manifest-src 'self' data:; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'"

// mediaTypes is fixed because package mime asks the operating system, and a
// Windows registry that calls .js text/plain would stop every module.
var mediaTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
	".png":  "image/png",
	".txt":  "text/plain; charset=utf-8",
}

// Mount adds a route for each of the page's files, so that any other path gets the router's own 404.
// Base is the prefix under which a browser reaches the router, or "".
func Mount(router chi.Router, base string) {
	err := fs.WalkDir(page, "page", func(name string, entry fs.DirEntry, err error) error {
		mediaType := mediaTypes[path.Ext(name)]
		if err != nil || entry.IsDir() || mediaType == "" {
			return err
		}
		content, err := page.ReadFile(name)
		// Only the HTML has to be told. The scripts work the prefix out from their own address.
		if path.Ext(name) == ".html" {
			content = bytes.ReplaceAll(content, []byte(`="/`), []byte(`="`+base+"/"))
		}
		route := strings.TrimSuffix("/table"+strings.TrimPrefix(name, "page"), "/index.html")
		handler := serve(mediaType, content)
		router.Get(route, handler)
		router.Head(route, handler)
		return err
	})
	if err != nil {
		panic(err) // The files are in the binary.
	}
}

func serve(mediaType string, content []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`"%.12x"`, sha256.Sum256(content))
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Type", mediaType)
		header.Set("Content-Security-Policy", policy)
		header.Set("Referrer-Policy", "no-referrer")
		// A browser checks each file by its tag, so an upgrade never mixes old modules with new.
		header.Set("Cache-Control", "no-cache")
		header.Set("ETag", tag)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
	}
}
