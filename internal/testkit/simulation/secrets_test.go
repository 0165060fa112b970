package simulation

import (
	"bytes"
	"encoding/json"
	"slices"

	"example.com/recess/client"
)

// checkSecrets sees that nobody was sent what they may not see, and that the log holds nothing personal.
func (a *audit) checkSecrets() {
	var first struct{ Origin struct{ Secret string } }
	a.must(json.Unmarshal(a.stored[0].Data, &first))
	for _, v := range a.visitors {
		hidden := append(a.hiddenFrom(v), first.Origin.Secret)
		if slices.Contains(hidden, "") {
			a.t.Fatalf("%v: an empty secret would end every search, among %q", a.room, hidden)
		}
		for _, message := range v.told {
			a.total.add("messages searched for secrets", 1)
			if what := a.leak(v, message, hidden); what != "" {
				a.report("leaked", "a %v was sent %s in %s", v.role, what, message.JSON)
				return
			}
		}
	}
	hidden := a.hiddenFrom(&visitor{})
	for _, entry := range a.stored {
		if secret := findIn(entry.Data, hidden); secret != "" {
			a.report("leaked", "the log has %q in %s", secret, entry.Data)
		}
	}
}

// hiddenFrom returns the texts that no message to a visitor may contain.
func (a *audit) hiddenFrom(v *visitor) (hidden []string) {
	for _, other := range a.visitors {
		if other.token != "" {
			hidden = append(hidden, other.token)
		}
		if other != v && v.role != host {
			hidden = append(hidden, other.secrets...)
		}
	}
	for _, p := range a.profiles {
		hidden = append(hidden, p.Key)
	}
	if v.role == spectator {
		hidden = append(hidden, `"`+a.Code+`"`)
	}
	return hidden
}

// leak says what a message shouldn't have shown a visitor, or returns "".
func (a *audit) leak(v *visitor, message client.Message, hidden []string) string {
	table := message.Table
	if secret := findIn(message.JSON, hidden); secret != "" || table == nil || v.role == host {
		return secret
	}
	seated := slices.ContainsFunc(v.told, func(m client.Message) bool { return m.Room != nil && slices.Contains(table.Players, m.Room.You) })
	live := table.Result == nil
	switch {
	case !seated && table.Private != nil:
		return "a seat's private view"
	case !seated && v.role == member && !a.casual():
		return "another pupil's table"
	case !seated && live && (a.format == "same-deal" || a.format == "homework"):
		return "a deal that others are still playing"
	case table.Phase == "paused" && (table.View != nil || table.Private != nil):
		return "a board during a pause"
	}
	for _, other := range a.visitors {
		if live && other != v && other.role == member && bytes.Contains(message.JSON, []byte(other.draft)) {
			return "another player's draft"
		}
	}
	return ""
}

func findIn(data []byte, texts []string) string {
	for _, text := range texts {
		if bytes.Contains(data, []byte(text)) {
			return text
		}
	}
	return ""
}
