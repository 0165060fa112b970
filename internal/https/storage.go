package https

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/caddyserver/certmagic"

	"example.com/recess/internal/store"
	"example.com/recess/internal/store/record"
)

// storage keeps all of certmagic's few files for a domain in one record, so that a backup has them as of one instant.
type storage struct {
	locks
	key string

	mu sync.Mutex
	// newKeys are private keys that wait for their certificates, so that no kill can leave a pair that doesn't match.
	newKeys files
}

// files are by path.
type files map[string]file

type file struct {
	Data     []byte    `json:"data"`
	Modified time.Time `json:"modified"`
}

var _ certmagic.Storage = (*storage)(nil)

// newStorage tells failed of each write that fails, since certmagic raises no event for one.
func newStorage(records store.Records, domain string, failed func(error)) *storage {
	return &storage{locks: locks{records: records, failed: failed}, key: "certificate:" + domain, newKeys: files{}}
}

func (s *storage) Store(ctx context.Context, name string, data []byte) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	written := files{name: {data, time.Now()}}
	switch {
	case !within(name, "certificates"):
	case path.Ext(name) == ".key":
		maps.Copy(s.newKeys, written)
		return nil
	case path.Ext(name) == ".crt":
		maps.Copy(written, s.newKeys)
		clear(s.newKeys)
	}
	return s.update(ctx, func(stored files) { maps.Copy(stored, written) })
}

func (s *storage) Delete(ctx context.Context, name string) error {
	return s.update(ctx, func(stored files) {
		maps.DeleteFunc(stored, func(path string, _ file) bool { return within(path, name) })
	})
}

func (s *storage) Load(ctx context.Context, name string) ([]byte, error) {
	found, err := s.under(ctx, name)
	if file, ok := found[name]; ok || err != nil {
		return file.Data, err
	}
	return nil, fs.ErrNotExist
}

func (s *storage) Exists(ctx context.Context, name string) bool {
	_, err := s.under(ctx, name)
	return err == nil
}

func (s *storage) Stat(ctx context.Context, name string) (certmagic.KeyInfo, error) {
	found, err := s.under(ctx, name)
	file, isFile := found[name]
	return certmagic.KeyInfo{Key: name, Modified: file.Modified, Size: int64(len(file.Data)), IsTerminal: isFile}, err
}

func (s *storage) List(ctx context.Context, folder string, recursive bool) ([]string, error) {
	found, err := s.under(ctx, folder)
	listed := map[string]bool{}
	for name := range found {
		for ; name != folder && name != "."; name = path.Dir(name) {
			if recursive || path.Dir(name) == path.Clean(folder) {
				listed[name] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(listed)), err
}

// under returns a file, or those in a folder, or fs.ErrNotExist if there are none.
func (s *storage) under(ctx context.Context, name string) (files, error) {
	found, err := record.Get[files](ctx, s.records, s.key)
	maps.DeleteFunc(found, func(path string, _ file) bool { return !within(path, name) })
	if len(found) == 0 && (err == nil || errors.Is(err, store.ErrNotFound)) {
		return nil, fs.ErrNotExist
	}
	return found, err
}

func (s *storage) update(ctx context.Context, change func(files)) error {
	_, err := record.Upsert(ctx, s.records, s.key, store.Forever, func(stored *files) error {
		if *stored == nil {
			*stored = files{}
		}
		change(*stored)
		return nil
	})
	return s.noted(ctx, err)
}

func within(name, folder string) bool {
	return folder == "" || name == folder || strings.HasPrefix(name, folder+"/")
}
