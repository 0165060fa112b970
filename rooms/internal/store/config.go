package store

import (
	"cmp"
	"time"
)

// WithDefaults returns the config with its zero values filled in.
func (c Config) WithDefaults() Config {
	return Config{
		Timeout: cmp.Or(c.Timeout, 3*time.Second),
		Linger:  cmp.Or(c.Linger, 5*time.Millisecond),
	}
}
