package redistest

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
)

// FailDisk makes the server's snapshots fail, so that it refuses writes with MISCONF as it does
// when its disk is full. It returns what mends that.
func (s *Server) FailDisk() (mend func()) {
	s.t.Helper()
	obstacle := filepath.Join(s.Dir, "dump.rdb")
	s.must(os.Mkdir(obstacle, 0o700))
	s.Do("config", "set", "save", "3600 1")
	s.Do("bgsave", "schedule")
	s.awaitReply("rdb_last_bgsave_status:err", "info", "persistence")
	return func() {
		s.t.Helper()
		s.must(os.Remove(obstacle))
		s.Do("config", "set", "save", "")
	}
}

// TearLastWrite kills the server, and cuts its append-only file where some text last begins,
// as if it had died while writing that.
func (s *Server) TearLastWrite(text string) {
	s.t.Helper()
	s.Kill()
	paths, _ := filepath.Glob(filepath.Join(s.Dir, "*", "*.incr.aof"))
	if len(paths) != 1 {
		s.t.Fatalf("want one append-only file, and found %v", paths)
	}
	data, err := os.ReadFile(paths[0])
	s.must(err)
	at := bytes.LastIndex(data, []byte(text))
	if at < 0 {
		s.t.Fatalf("the append-only file has no %q", text)
	}
	s.must(os.Truncate(paths[0], int64(at)))
}

// OnDisk reports whether any of the server's files holds some text.
func (s *Server) OnDisk(text string) (found bool) {
	s.t.Helper()
	err := filepath.WalkDir(s.Dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		found = found || bytes.Contains(data, []byte(text))
		return err
	})
	if os.IsNotExist(err) {
		return s.OnDisk(text) // A rewrite has just moved a file.
	}
	s.must(err)
	return found
}
