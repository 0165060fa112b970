// Package client speaks the Recess protocol, for bots, tools and tests.
//
// A [Client] makes HTTP calls and opens connections. A [Conn] follows one room, and rides out lost
// networks and dead hubs without losing or repeating a command.
package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// callLimit bounds a call to one hub. It outlasts the protocol's longest poll.
const callLimit = 30 * time.Second

var errNoHubs = errors.New("the client has no hubs")

// A Client calls a hub, or any of several that share their rooms. It is safe for concurrent use.
type Client struct {
	// Hubs are base URLs, such as "http://localhost:8080". When one fails, the next is tried.
	Hubs []string
	// CreationKey is for hubs that ask for a key before they create a room.
	CreationKey string
	// HTTP makes the requests. Nil means [http.DefaultClient].
	HTTP *http.Client
}

// Settings describe a room. Only Game is required; zero values take the hub's defaults.
type Settings struct {
	Game         string         `json:"game"`
	Options      map[string]any `json:"options,omitempty"`
	Format       string         `json:"format,omitempty"`
	Public       bool           `json:"public,omitempty"`
	Rounds       int            `json:"rounds,omitempty"`
	RoundSeconds int            `json:"roundSeconds,omitempty"`
}

// Keys open a new room: Code to players, WatchID to spectators and HostToken to its host.
type Keys struct {
	Code      string `json:"code"`
	WatchID   string `json:"watchId"`
	HostToken string `json:"hostToken"`
}

// A Seat is a place in a room. Whoever has its Token is that member.
type Seat struct {
	Member string `json:"member"`
	Name   string `json:"name"`
	Token  string `json:"token"`
}

// Create makes a room.
func (c *Client) Create(ctx context.Context, settings Settings) (Keys, error) {
	var keys Keys
	err := c.Call(ctx, http.MethodPost, "/rooms", c.CreationKey, settings, &keys)
	return keys, err
}

// Join takes a seat in a room. An empty name asks for a generated one.
func (c *Client) Join(ctx context.Context, code, name string) (Seat, error) {
	body := struct {
		Name string `json:"name,omitempty"`
	}{name}
	var seat Seat
	err := c.Call(ctx, http.MethodPost, roomPath(code)+"/members", "", body, &seat)
	return seat, err
}

// Call reaches any route, by its path under /api/v1. The token, body and answer may each be left
// zero. The body and the answer are JSON, except that a []byte is sent, and a *[]byte filled, as is.
//
// Each hub is tried once, with one idempotency key, until one answers. A refusal is an [*Error].
func (c *Client) Call(ctx context.Context, method, path, token string, body, answer any) error {
	payload, err := encodeBody(body)
	if err != nil {
		return fmt.Errorf("%s %s: %w", method, path, err)
	}
	header := http.Header{"Idempotency-Key": {rand.Text()}, "Content-Type": {"application/json"}}
	if token != "" {
		header.Set("Authorization", "Bearer "+token)
	}
	var reply []byte
	err = errNoHubs
	for _, hub := range c.Hubs {
		if reply, err = c.call(ctx, method, apiURL(hub, path), header, payload); !worthRetrying(err) {
			break
		}
	}
	if err == nil {
		err = decodeAnswer(reply, answer)
	}
	if err != nil {
		return fmt.Errorf("%s %s: %w", method, path, err)
	}
	return nil
}

func (c *Client) call(ctx context.Context, method, url string, header http.Header, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = header
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, readRefusal(response)
	}
	return io.ReadAll(response.Body)
}

func encodeBody(body any) ([]byte, error) {
	if raw, ok := body.([]byte); ok || body == nil {
		return raw, nil
	}
	return json.Marshal(body)
}

func decodeAnswer(reply []byte, answer any) error {
	switch answer := answer.(type) {
	case nil:
		return nil
	case *[]byte:
		*answer = reply
		return nil
	default:
		return json.Unmarshal(reply, answer)
	}
}

func apiURL(hub, path string) string { return strings.TrimSuffix(hub, "/") + "/api/v1" + path }

func roomPath(code string) string { return "/rooms/" + url.PathEscape(code) }
