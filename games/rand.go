package games

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math/bits"
	"math/rand/v2"
)

// Rand is a ChaCha8 generator that survives a snapshot. It has its own IntN and Shuffle, because
// stored games must deal the same cards for ever and math/rand's methods may change.
type Rand struct {
	key    [sha256.Size]byte
	drawn  uint64
	source *rand.ChaCha8
}

// NewRand returns the generator for a seed of any length.
func NewRand(seed string) *Rand {
	return &Rand{key: sha256.Sum256([]byte(seed))}
}

// Uint64 returns the next 64 bits.
func (r *Rand) Uint64() uint64 {
	if r.source == nil {
		r.source = rand.NewChaCha8(r.key)
		for range r.drawn {
			r.source.Uint64()
		}
	}
	r.drawn++
	return r.source.Uint64()
}

// IntN returns a number from 0 to n-1, with a bias of at most n in 2^64. It panics if n isn't positive.
func (r *Rand) IntN(n int) int {
	if n <= 0 {
		panic("games: IntN of a number that isn't positive")
	}
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Shuffle puts the items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// MarshalText encodes the key and how much has been drawn from it.
func (r *Rand) MarshalText() ([]byte, error) {
	raw := binary.BigEndian.AppendUint64(r.key[:len(r.key):len(r.key)], r.drawn)
	return base64.RawStdEncoding.AppendEncode(nil, raw), nil
}

// UnmarshalText undoes MarshalText.
func (r *Rand) UnmarshalText(text []byte) error {
	raw, err := base64.RawStdEncoding.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("decode generator: %w", err)
	}
	if len(raw) != sha256.Size+8 {
		return fmt.Errorf("decode generator: %d bytes is the wrong length", len(raw))
	}
	*r = Rand{key: [sha256.Size]byte(raw), drawn: binary.BigEndian.Uint64(raw[sha256.Size:])}
	return nil
}
