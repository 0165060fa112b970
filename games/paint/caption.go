package paint

import (
	"encoding/json"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/recess/games"
)

// maxAccents on one letter is enough for every script, and stops a caption from towering over the picture.
const maxAccents = 3

// Normalize tidies a caption, and passes any other move on as it is.
func (Game) Normalize(data json.RawMessage) (json.RawMessage, error) {
	var request move
	if err := (games.Move{Data: data}).Decode(&request); err != nil || request.Caption == nil {
		return data, err
	}
	*request.Caption = tidy(*request.Caption)
	return json.Marshal(request)
}

// tidy composes accents, evens out spaces, and drops what can't be seen or could reorder the text.
func tidy(text string) string {
	accents := 0
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '\u200c' || r == '\u200d': // Persian and emoji are spelt with these joiners.
			return r
		case !unicode.IsGraphic(r):
			return -1
		case !unicode.In(r, unicode.Mn, unicode.Me):
			accents = 0
		case accents == maxAccents:
			return -1
		default:
			accents++
		}
		return r
	}, norm.NFC.String(text))
	return strings.Trim(strings.Join(strings.Fields(text), " "), " \u200c\u200d")
}
