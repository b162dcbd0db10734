package api

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

func (c *call) tag(tag string) { c.w.Header().Set("ETag", `"`+tag+`"`) }

// readTag names one form of a version. An API key's JSON, which is the same for every key of
// the account, has the bare number, for the programs that parse it. Every other form has a
// suffix of its own, or a 304 would tell a player's browser to show what the Storyteller had read.
func (c *call) readTag(version int64, mediaType string) string {
	if c.caller.Encounter == "" && mediaType == jsonType {
		return strconv.FormatInt(version, 10)
	}
	form := c.caller.ID + " " + mediaType
	if c.caller.Narrowed {
		form += fmt.Sprint(" ", c.caller.Role, c.caller.Combatants)
	}
	if width := c.r.URL.Query().Get("width"); width != "" {
		form += " " + width
	}
	return fmt.Sprintf("%d-%.6x", version, sha256.Sum256([]byte(form)))
}

// unchanged tags a read, and answers 304 if the caller has that very reply already.
func (c *call) unchanged(version int64, mediaType string) bool {
	return c.holds(c.readTag(version, mediaType))
}

// holds tags a reply, and answers 304 if the caller has that tag.
func (c *call) holds(tag string) bool {
	held := c.tagsIn("If-None-Match")
	c.tag(tag)
	if slices.Contains(held, tag) || slices.Contains(held, "*") {
		c.w.WriteHeader(http.StatusNotModified)
		return true
	}
	return false
}

// ifMatch returns the versions that a write may go ahead on, or nil for any. A suffix
// does not matter here, since a write depends on the state and not on who read it.
func (c *call) ifMatch() []int64 {
	tags := c.tagsIn("If-Match")
	if c.r.Header.Get("If-Match") == "" || slices.Contains(tags, "*") {
		return nil
	}
	versions := []int64{}
	for _, tag := range tags {
		number, _, _ := strings.Cut(tag, "-")
		if version, err := strconv.ParseInt(number, 10, 64); err == nil {
			versions = append(versions, version)
		}
	}
	return versions
}

// tagsIn reads a header's entity tags. It forgives missing quotes, and the W/ that a compressing proxy adds.
func (c *call) tagsIn(header string) (tags []string) {
	for _, line := range c.r.Header.Values(header) {
		for tag := range strings.SplitSeq(line, ",") {
			tags = append(tags, strings.Trim(strings.TrimPrefix(strings.TrimSpace(tag), "W/"), `"`))
		}
	}
	return tags
}
