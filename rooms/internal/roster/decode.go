package roster

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// otherKinds are the files that get chosen by mistake, by how they begin.
var otherKinds = []struct{ magic, cause string }{
	{"%PDF", "This is a PDF, which can't be read as a list."},
	{"\xD0\xCF\x11\xE0", "This is an old Office file (xls or doc), or one locked with a password."},
	{"\x89PNG", "This is a picture."},
	{"\xFF\xD8\xFF", "This is a picture."},
	{`{\rtf`, "This is a rich text document."},
}

// decode returns the file's text, with its lines ending in \n, and the name of its encoding.
func decode(file []byte) (text, name string, err error) {
	for _, kind := range otherKinds {
		if bytes.HasPrefix(file, []byte(kind.magic)) {
			return "", "", unreadable(kind.cause)
		}
	}
	charset, name := encodingOf(file)
	decoded, err := charset.NewDecoder().Bytes(file)
	if err != nil || bytes.ContainsFunc(decoded, isBinary) {
		return "", "", unreadable("This isn't text in UTF-8, Windows-1252 or UTF-16 with a byte order mark.")
	}
	text = lineEndings.Replace(string(decoded))
	if markup.MatchString(text) {
		return "", "", unreadable("This is a web page, XML or JSON, whatever its name says.")
	}
	return text, name, nil
}

var lineEndings = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u2028", "\n", "\u2029", "\n")

func encodingOf(file []byte) (encoding.Encoding, string) {
	switch {
	case bytes.HasPrefix(file, []byte("\xFF\xFE")):
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM), "UTF-16LE"
	case bytes.HasPrefix(file, []byte("\xFE\xFF")):
		return unicode.UTF16(unicode.BigEndian, unicode.ExpectBOM), "UTF-16BE"
	case bytes.HasPrefix(file, []byte("\xEF\xBB\xBF")), utf8.Valid(file):
		return unicode.UTF8BOM, "UTF-8"
	}
	return charmap.Windows1252, "Windows-1252"
}

func isBinary(r rune) bool { return r < '\t' }
