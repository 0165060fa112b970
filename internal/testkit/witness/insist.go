package witness

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"time"

	"example.com/recess/client"
)

type withKey struct {
	key  string
	next http.RoundTripper
}

func (w withKey) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Idempotency-Key", w.key)
	return w.next.RoundTrip(request)
}

// WithKey returns a client like c, which must have a transport, that sends every request under one idempotency key.
func WithKey(c *client.Client, key string) *client.Client {
	return &client.Client{Hubs: c.Hubs, HTTP: &http.Client{Transport: withKey{key, c.HTTP.Transport}}}
}

// Insist repeats a call, as the page does, until a hub gives its verdict.
func Insist[T any](ctx context.Context, c *client.Client, call func(*client.Client) (T, error)) (T, error) {
	keyed := WithKey(c, rand.Text())
	for {
		answer, err := call(keyed)
		if code := Refusal(err); err == nil || code != "" && code != "try_again" || ctx.Err() != nil {
			return answer, err
		}
		time.Sleep(50 * time.Millisecond)
	}
}

// Refusal returns the code of a hub's refusal, or "".
func Refusal(err error) string {
	if refused, ok := errors.AsType[*client.Error](err); ok {
		return refused.Code
	}
	return ""
}
