package dots

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// An excerpt is a link to a file and then a code block, in which a line "// …" stands for what is left out.
var excerpt = regexp.MustCompile("(?s)\\]\\(([^)]+)\\)\n\n```\\w+\n(.*?)```")

func TestTheGuideQuotesTheRealFiles(t *testing.T) {
	guide := readFromDocs(t, "adding-a-game.md")
	excerpts := excerpt.FindAllStringSubmatch(guide, -1)
	if blocks := strings.Count(guide, "```") / 2; blocks == 0 || blocks != len(excerpts) {
		t.Fatalf("of the guide's %d code blocks, %d follow a link to their file", blocks, len(excerpts))
	}
	for _, match := range excerpts {
		rest := squeeze(readFromDocs(t, match[1]))
		for piece := range strings.SplitSeq(match[2], "// …") {
			var found bool
			if _, rest, found = strings.Cut(rest, squeeze(piece)); !found {
				t.Errorf("the guide quotes this, which isn't in %s, or not in that order:\n%s", match[1], piece)
				break
			}
		}
	}
}

func readFromDocs(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "..", "docs", path))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func squeeze(code string) string { return strings.Join(strings.Fields(code), " ") }
