package boltstore

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	bolterrors "go.etcd.io/bbolt/errors"

	"example.com/recess/internal/store"
)

var (
	errDamaged     = errors.New("is damaged")
	errNoLog       = fmt.Errorf("%w (a room has no log)", errDamaged)
	errNewerFormat = errors.New("was written by a newer version of Recess")
)

// guard turns what bbolt does on meeting damage, a panic or a wild read of its mapping, into an error.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damage(cause)
		}
	}()
	return use()
}

func damage(cause any) error {
	line, _, _ := strings.Cut(fmt.Sprint(cause), "\n")
	return fmt.Errorf("%w (%.100s)", errDamaged, line)
}

// asDamage blames the file for a failure to open it that isn't the system's or another hub's.
func asDamage(err error) error {
	_, fromSystem := errors.AsType[syscall.Errno](err)
	if fromSystem || errors.Is(err, bolterrors.ErrTimeout) || errors.Is(err, errDamaged) {
		return err
	}
	return damage(err)
}

// diskFull goes by the message, since bbolt doesn't wrap its failures to grow the file.
func diskFull(err error) bool {
	causes := []syscall.Errno{syscall.ENOSPC, syscall.EDQUOT, syscall.EFBIG}
	if runtime.GOOS == "windows" {
		const handleDiskFull, diskFull = 39, 112
		causes = []syscall.Errno{handleDiskFull, diskFull}
	}
	return slices.ContainsFunc(causes, func(cause syscall.Errno) bool {
		return strings.HasSuffix(err.Error(), cause.Error())
	})
}

func (s *Store) explain(err error) error {
	return explain(s.file.raw.Name(), err)
}

// explain adds what to do to the errors that can come at any time.
func explain(path string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errDamaged):
		return fmt.Errorf(`%s %w: move it away, and then restore a backup with "hub import" or start afresh`, path, err)
	case diskFull(err):
		return fmt.Errorf("%w: free some space on the disk that holds %s", store.ErrFull, path)
	}
	return err
}

func explainOpening(path string, err error) error {
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return fmt.Errorf("%s is open in another hub: stop that one, or give this one its own folder with --data", path)
	case errors.Is(err, errNewerFormat):
		return fmt.Errorf("%s %w: upgrade this hub", path, err)
	case errors.Is(err, errDamaged), diskFull(err):
		return explain(path, err)
	}
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return fmt.Errorf("can't keep rooms in %s (%w): name a folder that you may write to with --data", path, err)
}
