package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The hub ignores a variable that is no flag's, so a renamed flag would quietly end the package's backups.
func TestTheDebianPackageSetsOnlyRealFlags(t *testing.T) {
	flags := new(settings).flags()
	for _, file := range []string{"recess.service", "default"} {
		names := regexp.MustCompile(`HUB_(\w+)`).FindAllStringSubmatch(string(must(os.ReadFile("../../deploy/debian/"+file))), -1)
		if len(names) == 0 {
			t.Errorf("%s sets nothing", file)
		}
		for _, name := range names {
			if flags.Lookup(strings.ReplaceAll(strings.ToLower(name[1]), "_", "-")) == nil {
				t.Errorf("%s names %s, which is no flag", file, name[0])
			}
		}
	}
}
