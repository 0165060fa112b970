//go:build !linux

package backup

import (
	"errors"
	"os"
)

func createUnnamed(string) (file *os.File, giveName func() error, err error) {
	return nil, nil, errors.ErrUnsupported
}
