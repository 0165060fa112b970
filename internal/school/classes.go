package school

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/recess/internal/recent"
	"example.com/recess/internal/refusal"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/record"
)

// ErrNoClass is for a class that was never made, or was deleted.
var ErrNoClass = refusal.New("no_class")

// Classes reads and writes the records. It checks nobody's right to.
type Classes struct {
	Records store.Records
	decoded *recent.Cache[string, decodedClass]
}

// A class is read several times for each pupil who joins, and decoding it costs far more than reading or copying it.
const keepDecoded, keptDecodedBytes = 10 * time.Second, 16 << 20

type decodedClass struct {
	data  []byte
	class Class
}

// NewClasses returns Classes that decode a record again only if its bytes have changed.
func NewClasses(records store.Records) Classes {
	return Classes{records, recent.New[string, decodedClass](keepDecoded, keptDecodedBytes)}
}

func classKey(id string) string { return "class:" + id }

// IDInKey returns the id of the class that a record holds, if it holds one.
func IDInKey(key string) (id string, isClass bool) { return strings.CutPrefix(key, classKey("")) }

// teacherIndex has the ids of a teacher's classes. The teacher "" has those that nobody owns.
func teacherIndex(teacher string) string { return "classes:" + teacher }

// Extras names an index for whatever else is kept about a class. It is erased with the class.
func Extras(id string) string { return "extras:" + id }

// Get returns a class, or ErrNoClass.
func (c Classes) Get(ctx context.Context, id string) (Class, error) {
	data, err := c.Records.Get(ctx, classKey(id))
	if errors.Is(err, store.ErrNotFound) {
		return Class{}, ErrNoClass
	} else if err != nil {
		return Class{}, err
	}
	known, kept := c.decoded.Get(id)
	if !kept || !bytes.Equal(known.data, data) {
		known = decodedClass{data: data}
		if err := json.Unmarshal(data, &known.class); err != nil {
			return Class{}, fmt.Errorf("decode a class: %w", err)
		}
		c.decoded.Put(id, known, 3*len(data))
	}
	return known.class.Clone(), nil
}

// Create stores a class unless there is one with its id, and returns the one that stands.
func (c Classes) Create(ctx context.Context, class Class) (Class, error) {
	if err := c.list(ctx, class.Teacher, class.ID); err != nil {
		return Class{}, err
	}
	return record.Upsert(ctx, c.Records, classKey(class.ID), store.Forever, func(stored *Class) error {
		if stored.ID == "" {
			*stored = class
		}
		return nil
	})
}

// Update changes a class, and returns it. Change may be run again, on its own effect too.
// Pupils are changed through package rooms, which sees to their cards and seats.
func (c Classes) Update(ctx context.Context, id string, change func(*Class) error) (Class, error) {
	class, err := record.Update(ctx, c.Records, classKey(id), store.Forever, change)
	if errors.Is(err, store.ErrNotFound) && class.ID == "" {
		err = ErrNoClass
	}
	return class, err
}

// Give makes a class a teacher's, unless it is already someone's.
func (c Classes) Give(ctx context.Context, id, teacher string) (Class, error) {
	class, err := c.Update(ctx, id, func(class *Class) error {
		class.Teacher = cmp.Or(class.Teacher, teacher)
		return c.list(ctx, class.Teacher, id)
	})
	if err == nil && class.Teacher != "" {
		_ = c.Records.Index(ctx, teacherIndex(""), id, nil, 0) // Of passes over it in any case.
	}
	return class, err
}

// list comes before the record is written, so that no class is ever missing from its teacher's list.
func (c Classes) list(ctx context.Context, teacher, id string) error {
	return c.Records.Index(ctx, teacherIndex(teacher), id, []byte("1"), store.Forever)
}

// Of returns a teacher's classes, by name.
func (c Classes) Of(ctx context.Context, teacher string) ([]Class, error) {
	ids, err := c.Records.Indexed(ctx, teacherIndex(teacher))
	if err != nil {
		return nil, err
	}
	var classes []Class
	for id := range ids {
		class, err := c.Get(ctx, id)
		if err != nil && !errors.Is(err, ErrNoClass) {
			return nil, err
		}
		if err == nil && class.Teacher == teacher {
			classes = append(classes, class)
		}
	}
	slices.SortFunc(classes, func(a, b Class) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return classes, nil
}

// HasAtLeast reports whether a teacher has so many classes, not counting the one with an id.
func (c Classes) HasAtLeast(ctx context.Context, teacher string, count int, but string) (bool, error) {
	ids, err := c.Records.Indexed(ctx, teacherIndex(teacher))
	if err != nil || len(ids) < count {
		return false, err
	}
	// The index can name classes that were never stored.
	classes, err := c.Of(ctx, teacher)
	return len(slices.DeleteFunc(classes, func(class Class) bool { return class.ID == but })) >= count, err
}

// Erase removes the last of a deleted class.
func (c Classes) Erase(ctx context.Context, id, teacher string) error {
	extras, err := c.Records.Indexed(ctx, Extras(id))
	for key := range extras {
		err = errors.Join(err, c.Records.Index(ctx, Extras(id), key, nil, 0))
	}
	if err := errors.Join(err, c.Records.Index(ctx, teacherIndex(teacher), id, nil, 0), c.Records.Index(ctx, teacherIndex(""), id, nil, 0)); err != nil {
		return err
	}
	return c.Records.Put(ctx, classKey(id), nil, 0)
}
