package boltstore

import (
	"bytes"
	"fmt"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"
)

// lockWait lets a hub start while the one that it replaces is letting go of the file.
const lockWait = time.Second

// A dataFile is a database and the file under it.
type dataFile struct {
	*bolt.DB
	raw *os.File
}

// openChecked opens the file for writing, once it has been found sound without.
func openChecked(path string) (*dataFile, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		if err := check(path, info.Size()); err != nil {
			return nil, err
		}
	}
	file, err := openFile(path, false)
	if err != nil {
		return nil, err
	}
	if err := file.prepare(); err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}

func openFile(path string, readOnly bool) (*dataFile, error) {
	file := &dataFile{}
	err := guard(func() (err error) {
		file.DB, err = bolt.Open(path, 0o600, &bolt.Options{
			ReadOnly:        readOnly,
			Timeout:         lockWait,
			PreLoadFreelist: true,
			FreelistType:    bolt.FreelistMapType,
			NoStatistics:    true,
			OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
				file.raw, err = os.OpenFile(name, flag, mode)
				return file.raw, err
			},
		})
		return err
	})
	if err != nil {
		_ = file.raw.Close() // bbolt leaves it open when it panics.
		return nil, err
	}
	return file, nil
}

// prepare lays out a new file.
func (f *dataFile) prepare() error {
	return f.Update(func(tx *bolt.Tx) error {
		for _, name := range allBuckets {
			if _, err := tx.CreateBucketIfNotExists(name); err != nil {
				return err
			}
		}
		return newTxn(tx).put(tx.Bucket(metaBucket), formatKey, []byte(formatVersion))
	})
}

func check(path string, size int64) error {
	file, err := openFile(path, true)
	if err != nil {
		return asDamage(err)
	}
	defer file.Close()
	return guard(func() error {
		return file.View(func(tx *bolt.Tx) error {
			if tx.Size() > size {
				return fmt.Errorf("%w (it was cut short)", errDamaged)
			}
			// bbolt's own check comes last. It runs where guard can't reach, and trusts sizes and offsets.
			for _, step := range []func(*bolt.Tx) error{checkPages, checkFormat, checkValues, checkTree} {
				if err := step(tx); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

func checkPages(tx *bolt.Tx) error {
	return eachFreePage(tx, func(int) error { return nil })
}

// eachFreePage walks the whole file, and fails if the pages in use don't fit in it.
func eachFreePage(tx *bolt.Tx, visit func(id int) error) error {
	const metaPages = 2
	count := int(tx.Size() / int64(tx.DB().Info().PageSize))
	for id := metaPages; id < count; id++ {
		page, err := tx.Page(id)
		switch {
		case err != nil:
			return err
		case page.Type == "free":
			if err := visit(id); err != nil {
				return err
			}
		case id+page.OverflowCount >= count:
			return fmt.Errorf("%w (page %d runs past its end)", errDamaged, id)
		default:
			id += page.OverflowCount
		}
	}
	return nil
}

func checkFormat(tx *bolt.Tx) error {
	if first, _ := tx.Cursor().First(); first == nil {
		return nil // A hub stopped before it had laid the file out.
	}
	version, err := get(tx.Bucket(metaBucket), formatKey)
	if err != nil {
		return fmt.Errorf("%w (it has no format version)", errDamaged)
	}
	if string(version) != formatVersion {
		return errNewerFormat
	}
	for _, name := range allBuckets {
		if tx.Bucket(name) == nil {
			return fmt.Errorf("%w (it has no %s)", errDamaged, name)
		}
	}
	return nil
}

func checkValues(tx *bolt.Tx) error {
	err := tx.ForEach(func(_ []byte, bucket *bolt.Bucket) error { return checkBucket(bucket) })
	if err != nil || tx.Bucket(roomsBucket) == nil {
		return err
	}
	// The names of buckets have no checksum, so see that each room still finds its log.
	t := newTxn(tx)
	return tx.Bucket(roomsBucket).ForEach(func(room, _ []byte) error {
		if t.child(logsBucket, string(room)) == nil {
			return errNoLog
		}
		return nil
	})
}

func checkBucket(bucket *bolt.Bucket) error {
	finder := bucket.Cursor()
	return bucket.ForEach(func(key, sealed []byte) error {
		if found, _ := finder.Seek(key); !bytes.Equal(found, key) {
			return fmt.Errorf("%w (its keys are out of order)", errDamaged)
		}
		if sealed == nil {
			return checkBucket(bucket.Bucket(key))
		}
		_, err := unseal(key, sealed)
		return err
	})
}

func checkTree(tx *bolt.Tx) error {
	var first error
	for err := range tx.Check() {
		if first == nil {
			first = damage(err)
		}
	}
	return first
}
