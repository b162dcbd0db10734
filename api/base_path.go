package api

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A base path goes into pages, headers and shell examples as it is, so it has nothing that any of them would escape.
var goodBasePath = regexp.MustCompile(`^(/[A-Za-z0-9_~-][A-Za-z0-9._~-]*)*$`)

// CleanBasePath gives a prefix the form that Config wants: "", or a slash first and none last.
func CleanBasePath(path string) (string, error) {
	path = strings.TrimSuffix("/"+strings.Trim(strings.TrimSpace(path), "/"), "/")
	if !goodBasePath.MatchString(path) {
		return "", errors.New("it must be a path such as /affray, of letters, digits, -, _, . and ~")
	}
	first := func(path string) string { return strings.Split(path+"/", "/")[1] }
	own := func(rt *route) bool { return first(rt.path) == first(path) }
	if first(path) == "docs" || first(path) == "table" || slices.ContainsFunc(routes(), own) {
		return "", fmt.Errorf("it may not start with /%s, as Affray's own paths do", first(path))
	}
	return path, nil
}

// underBasePath takes the prefix off a request and puts it on a Location, so that handlers deal in plain paths.
// A path without it is served too, since some proxies take it off themselves and a health check knows nothing of it.
func underBasePath(base string) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if rest, ok := strings.CutPrefix(r.URL.Path, base); ok && (rest == "" || rest[0] == '/') {
				r = r.WithContext(r.Context())
				r.URL = &url.URL{Path: "/" + strings.TrimPrefix(rest, "/"), RawQuery: r.URL.RawQuery}
			}
			next.ServeHTTP(&relocator{w, base}, r)
		})
	}
}

type relocator struct {
	http.ResponseWriter
	base string
}

func (w *relocator) WriteHeader(status int) {
	if location := w.Header().Get("Location"); strings.HasPrefix(location, "/") {
		w.Header().Set("Location", w.base+location)
	}
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap lets http.ResponseController flush and move deadlines.
func (w *relocator) Unwrap() http.ResponseWriter { return w.ResponseWriter }
