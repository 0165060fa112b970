package https

import (
	"errors"
	"strings"

	"github.com/mholt/acmez/v3/acme"

	"example.com/recess/internal/store"
)

// A cause is where an operator should look when there is no certificate.
type cause struct{ name, advice string }

var (
	causeNoAddress   = &cause{"name", "Public DNS has no address for the name. Give it an A or AAAA record that leads to this server."}
	causeOtherServer = &cause{"name", "The name leads to another server. Check its A and AAAA records, and where ports 80 and 443 are forwarded."}
	causeNameRefused = &cause{"name", "The authority won't vouch for this name. Check its spelling, and that any CAA record allows the authority."}
	causePort        = &cause{"port", "The authority reached neither port 80 nor port 443 at the name's address. Open or forward them to this hub, and check that the address is this server's."}
	causeNoAuthority = &cause{"authority", "The hub can't reach the authority, or doesn't trust it. Allow outgoing HTTPS, and check --acme-url and --acme-roots."}
	causeRateLimit   = &cause{"authority", "The authority has been asked too often. Leave the hub running, and keep its store from one start to the next."}
	causeAuthority   = &cause{"authority", "The authority refused or failed. If that lasts, read its answer in the hub's log."}
	causeStore       = &cause{"store", "The store is away or full, or what it holds of the certificate is damaged."}
)

func causeOf(err error) *cause {
	problem, answered := errors.AsType[acme.Problem](err)
	switch {
	case errors.Is(err, store.ErrUnavailable) || errors.Is(err, store.ErrFull):
		return causeStore
	case !answered:
		return causeNoAuthority
	}
	if len(problem.Subproblems) > 0 {
		problem = problem.Subproblems[0].Problem
	}
	// Authorities differ in the type that they give the first two.
	switch detail := strings.ToLower(problem.Detail); {
	case problem.Type == acme.ProblemTypeDNS || strings.Contains(detail, "could not resolve"):
		return causeNoAddress
	case problem.Type == acme.ProblemTypeConnection || strings.Contains(detail, "failed to connect"):
		return causePort
	}
	switch problem.Type {
	case acme.ProblemTypeUnauthorized, acme.ProblemTypeIncorrectResponse, acme.ProblemTypeTLS:
		// The same types refuse an account, which the authority does before it has looked at the name.
		if _, checked := problem.Resource.(acme.Authorization); checked {
			return causeOtherServer
		}
	case acme.ProblemTypeRejectedIdentifier, acme.ProblemTypeUnsupportedIdentifier, acme.ProblemTypeCAA:
		return causeNameRefused
	case acme.ProblemTypeRateLimited:
		return causeRateLimit
	}
	return causeAuthority
}
