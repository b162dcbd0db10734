package api

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// gzipped compresses replies of 1 KiB or more for those who ask. An ETag stays as it is, since programs read the version from it.
var gzipped = func() func(http.Handler) http.HandlerFunc {
	wrap, err := gzhttp.NewWrapper(gzhttp.EnableZstd(false))
	if err != nil {
		panic(err) // The options are fixed.
	}
	return wrap
}()
