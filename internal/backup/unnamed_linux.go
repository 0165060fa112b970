package backup

import (
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"
)

// createUnnamed makes a file that goes with the process, unless giveName is called before it is closed.
func createUnnamed(name string) (file *os.File, giveName func() error, err error) {
	if file, err = os.OpenFile(filepath.Dir(name), os.O_WRONLY|unix.O_TMPFILE, 0o600); err != nil {
		return nil, nil, err
	}
	self := fmt.Sprint("/proc/self/fd/", file.Fd())
	if _, err := os.Stat(self); err != nil {
		_ = file.Close()
		return nil, nil, err
	}
	return file, func() error { return unix.Linkat(unix.AT_FDCWD, self, unix.AT_FDCWD, name, unix.AT_SYMLINK_FOLLOW) }, nil
}
