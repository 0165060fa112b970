// Package hashes checks and extends a log that is in no store, as one in a backup is.
package hashes

import (
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/internal/chain"
)

// Verify checks that entries are a whole log, unchanged since a store made them.
func Verify(entries []store.Entry) error { return chain.Verify(entries) }

// Next returns the entry that follows last, which is the zero Entry for an empty log.
func Next(last store.Entry, time store.Time, data []byte) store.Entry {
	return chain.Next(last, time, data)
}

// Append adds an entry to a log. Its time is no earlier than the last one's.
func Append(entries []store.Entry, time store.Time, data []byte) []store.Entry {
	var last store.Entry
	if len(entries) > 0 {
		last = entries[len(entries)-1]
	}
	return append(entries, chain.Next(last, time, data))
}
