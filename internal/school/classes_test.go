package school_test

import (
	"fmt"
	"testing"

	"example.com/recess/internal/school"
	"example.com/recess/internal/store"
	"example.com/recess/internal/store/boltstore"
	"example.com/recess/internal/store/storetest"
)

func openStore(t *testing.T) store.Store {
	t.Parallel()
	db, err := boltstore.Open(t.TempDir(), store.Config{})
	storetest.Must(t, err)
	t.Cleanup(func() { storetest.Must(t, db.Close()) })
	return db
}

func TestAClassIsReadAsStoredWhateverWasReadBefore(t *testing.T) {
	db := openStore(t)
	here, elsewhere := school.NewClasses(db), school.NewClasses(db)
	want, err := here.Create(t.Context(), school.Class{
		ID: "7B", Pupils: []school.Pupil{{Card: "a", Merged: []string{"b"}}}, Erased: []string{"c"},
		Lessons: []school.Lesson{{Code: "ROOM"}}, Columns: map[string]string{"heading": "ROOM"},
	})
	storetest.Must(t, err)
	for _, name := range []string{"Ada", "Eve"} {
		for range 2 {
			got, err := here.Get(t.Context(), "7B")
			storetest.Must(t, err)
			storetest.Equal(t, got, want)
			got.Pupils[0].Card, got.Pupils[0].Merged[0], got.Erased[0], got.Lessons[0].Code, got.Columns["heading"] = "", "", "", "", ""
		}
		want, err = elsewhere.Update(t.Context(), "7B", func(class *school.Class) error { class.Pupils[0].Name = name; return nil })
		storetest.Must(t, err)
	}
	storetest.Must(t, elsewhere.Erase(t.Context(), "7B", ""))
	_, err = here.Get(t.Context(), "7B")
	storetest.Is(t, err, school.ErrNoClass)
}

func TestOnlyStoredClassesCountTowardsALimit(t *testing.T) {
	db := openStore(t)
	classes := school.NewClasses(db)
	for i := range 3 {
		_, err := classes.Create(t.Context(), school.Class{ID: fmt.Sprint(i), Teacher: "T"})
		storetest.Must(t, err)
	}
	has := func(count int, but string) bool {
		has, err := classes.HasAtLeast(t.Context(), "T", count, but)
		storetest.Must(t, err)
		return has
	}
	storetest.Equal(t, []bool{has(3, ""), has(4, ""), has(3, "0")}, []bool{true, false, false})
	storetest.Must(t, db.Put(t.Context(), "class:0", nil, 0))
	storetest.Equal(t, []bool{has(3, ""), has(2, "")}, []bool{false, true})
}
