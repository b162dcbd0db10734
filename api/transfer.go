package api

import (
	"bytes"
	"mime"
	"mime/multipart"
	"net/http"

	"affray/domain/archive"
	"affray/domain/encounter"
	"affray/domain/input"
	"affray/domain/problem"
)

func transferRoutes() []*route {
	return []*route{{
		method: http.MethodGet, path: encounterPath + "/export", id: "exportEncounter", tag: "Encounters", summary: "Export an encounter as one file",
		doc:    "Its state, any paused action, its log and its undo history; no tokens and no seed.",
		access: storytellers, reply: "EncounterFile", handle: exportEncounter,
	}, {
		method: http.MethodPost, path: "/v1/encounters/import", id: "importEncounter", tag: "Encounters", summary: "Make an encounter from an exported file",
		doc: "It gets a new id and new dice. An external_id that is taken, and links to characters that the account does not have, are dropped. " +
			"The body is the file, or a form with that one part. A damaged file is refused whole.",
		query: &trackerQuery{}, body: "EncounterFile", bodyTypes: []string{formType}, large: true,
		status: http.StatusCreated, reply: encounter.View{}, also: []string{plainText}, keyed: true, handle: importEncounter,
	}}
}

func fileSchema() schema {
	return schema{"type": "object", "required": []string{"format", "version", "encounter", "events"}, "properties": schema{
		"format":    schema{"type": "string", "const": archive.FileFormat},
		"version":   schema{"type": "integer", "description": "A server reads its own version and all earlier ones."},
		"encounter": schema{"type": "object", "description": "The state, as it is stored."},
		"events": schema{"type": "array", "description": "The log from its first event. A string is a run of events, a line each, in gzip and base64.",
			"items": schema{"anyOf": []schema{{"type": "object"}, {"type": "string"}}}},
		"checksum": schema{"type": "string", "description": "Of the encounter and the events, however they are laid out. Take it out of a file that you edit."},
	}}
}

func exportEncounter(c *call) error {
	c.allow(largeTimeout)
	file, err := c.service.Export(c.ctx(), c.caller, c.id())
	if err != nil {
		return err
	}
	// The id is a UUID by now, so it is safe in a header.
	c.w.Header().Set("Content-Disposition", `attachment; filename="encounter-`+c.id()+`.json"`)
	return c.json(file)
}

func importEncounter(c *call) error {
	file, err := c.onlyFile()
	if err != nil {
		return err
	}
	w, err := c.terms(func() []byte { return file })
	if err != nil {
		return err
	}
	c.allow(largeTimeout)
	result, err := c.service.Import(c.ctx(), w, file)
	if err == nil {
		c.w.Header().Set("Location", "/v1/encounters/"+result.Resource)
	}
	return c.doneWithEncounter(result, err)
}

// onlyFile reads a body that is a file, or a form of one.
func (c *call) onlyFile() ([]byte, error) {
	body, err := c.body()
	mediaType, params, _ := mime.ParseMediaType(c.r.Header.Get("Content-Type")) // One that cannot be read is no form's.
	if err != nil || mediaType != formType {
		return body, err
	}
	form := multipart.NewReader(bytes.NewReader(body), params["boundary"])
	// The file overwrites the part of the body that has been read, since a copy could take another 64 MiB.
	file := bytes.NewBuffer(body[:0])
	part, err := form.NextPart()
	if err == nil {
		_, err = file.ReadFrom(part)
	}
	if err != nil {
		return nil, problem.New(problem.Malformed, "malformed_json", "The form has no file, or is cut short; send one as with curl -F file=@FILE.")
	}
	if second, err := form.NextPart(); err == nil {
		return nil, problem.Field("", "The form has the parts %q and %q; send one exported file and nothing else.", input.Clip(part.FormName()), input.Clip(second.FormName()))
	}
	return file.Bytes(), nil
}
