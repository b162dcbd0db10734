package line

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"affray/domain/input"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	// signedToken is +2 or -1, and difficultyToken is diff+1.
	signedToken
	difficultyToken
	// keyToken is a name and the = after it.
	keyToken
	commaToken
	quotedToken
	jsonToken
	// brokenToken is a quotation or JSON that cannot be read. It is only a fault where it is not part of a reason or a note.
	brokenToken
)

type token struct {
	kind tokenKind
	// text is as it was written, less the = of a key.
	text string
	// value is a number's, a quotation's or that of some JSON.
	value      any
	start, end int
}

// inName is true of a token that may be a part of a name.
func (t token) inName() bool { return t.kind == wordToken || t.kind == numberToken }

// Phones and word processors put in their own minus signs and quotation marks.
var (
	numberPattern     = regexp.MustCompile(`^([-+−–]?)(\d{1,12}(?:\.\d{1,12})?)$`)
	difficultyPattern = regexp.MustCompile(`^(?i:diff(?:iculty)?)\s?([-+−–]\d{1,12})(?:$|[\s,])`)
	curlyPattern      = regexp.MustCompile(`^“([^”]*)”`)
)

func split(text string) (tokens []token) {
	for at := 0; len(tokens) <= maxTokens; {
		rest := strings.TrimLeftFunc(text[at:], unicode.IsSpace)
		if rest == "" {
			break
		}
		t, length := first(rest)
		t.start = len(text) - len(rest)
		t.end = t.start + length
		tokens, at = append(tokens, t), t.end
	}
	return tokens
}

// first reads the token that a text starts with.
func first(text string) (t token, length int) {
	if text[0] == ',' {
		return token{kind: commaToken, text: ","}, 1
	}
	if match := curlyPattern.FindStringSubmatch(text); match != nil {
		return token{kind: quotedToken, text: match[0], value: match[1]}, len(match[0])
	}
	if match := difficultyPattern.FindStringSubmatchIndex(text); match != nil {
		amount, _ := number(text[match[2]:match[3]])
		return token{kind: difficultyToken, text: text[:match[3]], value: amount}, match[3]
	}
	_, opening := utf8.DecodeRuneInString(text)
	length = len(text)
	if end := strings.IndexFunc(text[opening:], func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '=' }); end >= 0 {
		length = opening + end
	}
	t = token{kind: wordToken, text: text[:length]}
	if strings.ContainsRune(`"{[`, rune(text[0])) {
		return firstJSON(text, t.text)
	}
	if after, isKey := strings.CutPrefix(strings.TrimLeft(text[length:], " \t"), "="); isKey {
		t.kind = keyToken
		return t, len(text) - len(after)
	}
	if value, kind := number(t.text); kind != wordToken {
		t.kind, t.value = kind, value
	}
	return t, length
}

func firstJSON(text, firstWord string) (t token, length int) {
	raw, err := jsontext.NewDecoder(strings.NewReader(text)).ReadValue()
	if err == nil {
		t.value, err = input.Parse(raw)
	}
	if err != nil {
		return token{kind: brokenToken, text: firstWord}, len(firstWord)
	}
	if t.kind, t.text = jsonToken, string(raw); text[0] == '"' {
		t.kind = quotedToken
	}
	return t, len(raw)
}

// number reads a number into the form that JSON has for it. The kind is wordToken if it is not one.
func number(text string) (input.Number, tokenKind) {
	match := numberPattern.FindStringSubmatch(text)
	if match == nil {
		return "", wordToken
	}
	size, _ := strconv.ParseFloat(match[2], 64) // The pattern lets only numbers by.
	value := input.Number(strconv.FormatFloat(size, 'f', -1, 64))
	switch {
	case match[1] == "":
		return value, numberToken
	case match[1] == "+" || size == 0:
		return value, signedToken
	}
	return "-" + value, signedToken
}
