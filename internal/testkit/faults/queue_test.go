package faults

import (
	"net/http"
	"slices"
	"testing"

	"example.com/recess/client"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/witness"
)

func TestTheQueueOutlivesAHubAndWhoeverWaitedOnIt(t *testing.T) {
	t.Parallel()
	url := redistest.Start(t).URL
	doomed, other := startHub(t, "--redis", url), startHub(t, "--redis", url)
	press := func(h *hub, key string) (seat struct{ Code, Member, Token string }) {
		keyed := witness.WithKey(via(h), key)
		must(t, keyed.Call(patiently(t), http.MethodPost, "/play", "", object{}, &seat))
		return seat
	}
	lost := press(doomed, "lost")
	dial(t, doomed.URL, lost.Code, lost.Token)
	doomed.Kill()

	ada := press(other, "ada")
	page := dial(t, other.URL, ada.Code, ada.Token)
	bo := press(other, "bo")
	equal(t, "Bo's room", bo.Code, ada.Code)
	page.awaitTable(func(table *client.Table) bool { return slices.Equal(table.Players, []string{ada.Member, bo.Member}) })
	equal(t, "a repeated request's seat", press(other, "lost"), lost)
}
