package https

import (
	"errors"
	"strings"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"
)

// ParseDomain returns a name as certificates spell it, unless the authority can never vouch for it.
func ParseDomain(text, authority string) (string, error) {
	name, err := idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true)).ToASCII(strings.TrimSuffix(strings.TrimSpace(text), "."))
	if err != nil || !strings.Contains(name, ".") || certmagic.SubjectIsIP(name) {
		return "", errors.New("give only the server's whole name, such as recess.school.example")
	}
	if authority == LetsEncrypt && !certmagic.SubjectQualifiesForPublicCert(name) {
		return "", errors.New("a public authority vouches only for a public name: choose one, or name your own authority with --acme-url")
	}
	return name, nil
}
