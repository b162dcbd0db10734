package api

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"

	"affray/domain/importer"
	"affray/domain/input"
	"affray/domain/problem"
	"affray/domain/service"
	"affray/domain/sheet"
)

const (
	charactersPath = "/v1/characters"
	formType       = "multipart/form-data"
	workbookType   = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// characterPage describes a page of the roster.
type characterPage struct {
	Items []sheet.Fields `json:"items" schema:"Character"`
	Next  *string        `json:"next" doc:"The cursor of the next page, or null after the last."`
}

func createCharacter(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	return c.doneWithCharacter(c.service.CreateCharacter(c.ctx(), w, body))
}

func (c *call) doneWithCharacter(result *service.Result, err error) error {
	if err == nil {
		c.w.Header().Set("Location", charactersPath+"/"+result.Resource)
	}
	return c.done(result, err)
}

func listCharacters(c *call) error {
	var q service.CharacterQuery
	if err := c.query(&q); err != nil {
		return err
	}
	page, err := c.service.Characters(c.ctx(), c.caller, q)
	if err != nil {
		return err
	}
	return c.json(characterPage(*page))
}

func getCharacter(c *call) error {
	character, err := c.service.Character(c.ctx(), c.caller, c.param("character"))
	if err != nil || c.unchanged(character.Version, jsonType) {
		return err
	}
	if c.caller.Character != "" {
		return c.json(character.PlayersView())
	}
	return c.json(character.View())
}

func actAlone(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.ActAlone(c.ctx(), w, c.param("character"), body))
}

func actAll(c *call) error {
	w, body, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.ActAll(c.ctx(), w, body))
}

func patchCharacter(c *call) error {
	w, patch, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.PatchCharacter(c.ctx(), w, c.param("character"), patch))
}

func deleteCharacter(c *call) error {
	w, _, err := c.write()
	if err != nil {
		return err
	}
	return c.done(c.service.DeleteCharacter(c.ctx(), w, c.param("character")))
}

func importCharacters(c *call) error {
	files, err := c.files()
	if err == nil {
		err = c.acquireTree(importer.WorkingMemory(files))
	}
	if err != nil {
		return err
	}
	var q service.ImportQuery
	if err := c.query(&q); err != nil {
		return err
	}
	// The files and not the body, since a retry of a form has a new boundary.
	w, err := c.terms(func() (sums []byte) {
		for _, file := range files {
			sum := sha256.Sum256(file.Content)
			sums = append(sums, sum[:]...)
		}
		return sums
	})
	if err != nil {
		return err
	}
	result, err := c.service.ImportCharacters(c.ctx(), w, files, q)
	if err != nil || result.Resource != "" {
		return c.doneWithCharacter(result, err)
	}
	c.mark(result)
	send(c.w, http.StatusOK, jsonType, append(result.Body, '\n'))
	return nil
}

// files reads a body that is one file, or a form of several. A form's other fields join the query.
func (c *call) files() ([]importer.File, error) {
	body, err := c.body()
	if err != nil {
		return nil, err
	}
	mediaType, params, _ := mime.ParseMediaType(c.r.Header.Get("Content-Type")) // One that cannot be read is no form's.
	if mediaType != formType {
		return []importer.File{{Content: body}}, nil
	}
	var files []importer.File
	form := multipart.NewReader(bytes.NewReader(body), params["boundary"])
	for range importer.MaxCharacters {
		part, err := form.NextPart()
		var content []byte
		if err == nil {
			content, err = io.ReadAll(part)
		}
		switch {
		case errors.Is(err, io.EOF) && files != nil:
			return files, nil
		case err != nil:
			return nil, problem.New(problem.Malformed, "malformed_json", "The form has no file, or is cut short; send one as with curl -F file=@FILE.")
		case part.FileName() == "" && input.ShapeOf(c.route.query).Field(part.FormName()) != nil:
			c.r.URL.RawQuery += "&" + url.Values{part.FormName(): {input.Clip(string(content))}}.Encode()
		default:
			files = append(files, importer.File{Name: strings.ToValidUTF8(cmp.Or(part.FileName(), part.FormName()), "?"), Content: content})
		}
	}
	return nil, problem.Field("", "The form has more than the limit of %d parts.", importer.MaxCharacters-1)
}
