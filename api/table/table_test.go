package table

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
)

func get(path, ifNoneMatch string) *httptest.ResponseRecorder {
	router, reply := chi.NewRouter(), httptest.NewRecorder()
	Mount(router, "")
	request := httptest.NewRequest(http.MethodGet, path, nil)
	request.Header.Set("If-None-Match", ifNoneMatch)
	router.ServeHTTP(reply, request)
	return reply
}

func TestEveryFileIsServedUnderThePolicy(t *testing.T) {
	err := fs.WalkDir(page, "page", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := page.ReadFile(name)
		path := strings.Replace(name, "page", "/table", 1)
		if name == "page/index.html" {
			path = "/table"
		}
		reply := get(path, "")
		if reply.Code != http.StatusOK || reply.Body.String() != string(content) {
			t.Errorf("%s is answered with %d and %d bytes", path, reply.Code, reply.Body.Len())
		}
		if sent := reply.Header().Get("Content-Security-Policy"); !strings.HasPrefix(sent, "default-src 'none';") || strings.Contains(sent, "unsafe") {
			t.Errorf("%s has the policy %q", path, sent)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAFileIsCheckedByItsOwnTag(t *testing.T) {
	script := get("/table/js/main.js", "").Header()
	if got := script.Get("Content-Type"); got != "text/javascript; charset=utf-8" {
		t.Errorf("a module is sent as %q", got)
	}
	for path, want := range map[string]int{
		"/table/js/main.js": http.StatusNotModified, "/table/js/api.js": http.StatusOK, "/table/js": http.StatusNotFound, "/table/table.go": http.StatusNotFound,
	} {
		if got := get(path, script.Get("ETag")).Code; got != want {
			t.Errorf("%s is answered with %d, not %d", path, got, want)
		}
	}
}

// Each file is compressed alone, as it is sent.
func TestThePageStaysUnder150KBCompressed(t *testing.T) {
	var sent bytes.Buffer
	err := fs.WalkDir(page, "page", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := page.ReadFile(name)
		packer := gzip.NewWriter(&sent)
		_, written := packer.Write(content)
		return errors.Join(err, written, packer.Close())
	})
	t.Logf("the page is %d bytes compressed", sent.Len())
	if err != nil || sent.Len() > 150_000 {
		t.Errorf("the page is %d bytes compressed: %v", sent.Len(), err)
	}
}
