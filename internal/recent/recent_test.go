package recent

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestValuesGoWhenOldOrOverBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache := New[rune, bool](time.Minute, 10)
		want := func(keys string) {
			t.Helper()
			synctest.Wait()
			var got []rune
			for _, key := range "abcd" {
				if _, kept := cache.Get(key); kept {
					got = append(got, key)
				}
			}
			if string(got) != keys {
				t.Fatalf("it keeps %q, want %q", string(got), keys)
			}
		}
		cache.Put('a', true, 4)
		cache.Put('b', true, 4)
		time.Sleep(40 * time.Second)
		cache.Put('a', true, 4)
		want("ab")
		cache.Put('c', true, 4)
		want("ac")
		time.Sleep(40 * time.Second)
		want("ac")
		time.Sleep(20 * time.Second)
		want("")
		cache.Put('d', true, 11)
		want("")
	})
}

func TestOneCallerRenewsAValueWhileTheRestUseTheOld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache := New[string, int](time.Minute, 1)
		var got []int
		get := func(stored int, meanwhile func()) {
			value, _ := cache.GetOrRead("key", func() (int, int, error) { meanwhile(); return stored, 1, nil })
			got = append(got, value)
		}
		idle := func() {}
		get(1, idle)
		time.Sleep(29 * time.Second)
		get(2, idle)
		time.Sleep(time.Second)
		get(3, func() { get(4, idle) })
		get(5, idle)
		if want := []int{1, 1, 1, 3, 3}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestWhatWasBeingReadDuringAClearIsNotKept(t *testing.T) {
	cache := New[string, int](time.Minute, 1)
	_, _ = cache.GetOrRead("key", func() (int, int, error) { cache.Clear(); return 1, 1, nil })
	if value, kept := cache.Get("key"); kept {
		t.Errorf("%d was kept", value)
	}
}
