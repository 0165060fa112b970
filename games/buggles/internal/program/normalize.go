package program

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const tabWidth = 4

// typography undoes what word processors and web pages do to code.
var typography = strings.NewReplacer(
	"\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n",
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "″", `"`,
	"‘", "'", "’", "'", "‚", "'", "′", "'", "´", "'",
	"−", "-", "–", "-", "—", "-", "×", "*",
)

// otherKeyboards has what Chinese, Japanese and Arabic keyboards type for a program's signs, beyond the
// full-width forms that NFKC mends. Comments keep theirs.
var otherKeyboards = strings.NewReplacer(
	"、", ",", "،", ",", "ー", "-", "・", "/", "「", `"`, "」", `"`, "『", `"`, "』", `"`, "《", "<", "》", ">", "٪", "%",
	"٠", "0", "١", "1", "٢", "2", "٣", "3", "٤", "4", "٥", "5", "٦", "6", "٧", "7", "٨", "8", "٩", "9",
)

// Normalize turns pasted text into what its writer meant, with every line in its place.
// It depends on Unicode's tables, so it is applied before a move is stored and never by the rules.
func Normalize(text string) string {
	text = strings.Map(dropInvisible, norm.NFKC.String(typography.Replace(text)))
	lines := strings.Split(text, "\n")
	margin := len(text) * tabWidth
	for i, line := range lines {
		// A line with a word in another script is refused anyway, and should come back as it was written.
		before, _, _ := strings.Cut(line, "#")
		if mended := otherKeyboards.Replace(before); !strings.ContainsFunc(mended, isForeignLetter) {
			line = mended + line[len(before):]
		}
		lines[i] = strings.TrimRight(expandTabs(line), " ")
		if code := strings.TrimLeft(lines[i], " "); code != "" && code[0] != '#' {
			margin = min(margin, indentOf(lines[i]))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(margin, indentOf(line)):]
	}
	return strings.Join(lines, "\n")
}

func isForeignLetter(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }

func dropInvisible(r rune) rune {
	if r != '\n' && r != '\t' && unicode.In(r, unicode.Cf, unicode.Cc) {
		return -1
	}
	return r
}

func expandTabs(line string) string {
	var expanded strings.Builder
	for i, part := range strings.Split(line, "\t") {
		if i > 0 {
			expanded.WriteString(strings.Repeat(" ", tabWidth-expanded.Len()%tabWidth))
		}
		expanded.WriteString(part)
	}
	return expanded.String()
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }
