package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// An Error is a hub's refusal.
type Error struct {
	// Code is stable, for programs: "room_full", "not_your_turn".
	Code string `json:"code"`
	// Message is for people.
	Message string `json:"message"`
}

func (e *Error) Error() string { return fmt.Sprintf("%s (%s)", e.Message, e.Code) }

// readRefusal returns an *Error unless the response came from something else, such as a proxy.
func readRefusal(response *http.Response) error {
	var body struct{ Error *Error }
	if json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&body) != nil || body.Error == nil {
		return fmt.Errorf("unexpected answer %q", response.Status)
	}
	return body.Error
}

// worthRetrying reports whether err leaves the outcome unknown, as all but a hub's verdict do.
func worthRetrying(err error) bool {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code == "try_again"
	}
	return err != nil
}
