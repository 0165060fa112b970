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
			got := ""
			for _, key := range "abcd" {
				if _, kept := cache.Get(key); kept {
					got += string(key)
				}
			}
			if got != keys {
				t.Fatalf("it keeps %q, want %q", got, keys)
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

func TestOneCallerIsSentToRenewAValue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache := New[string, int](time.Minute, 1)
		var got []int
		getTwice := func(after time.Duration) {
			time.Sleep(after)
			for range 2 {
				value, _ := cache.GetOrRenew("key")
				got = append(got, value)
			}
		}
		cache.Put("key", 1, 1)
		getTwice(29 * time.Second)
		getTwice(time.Second)
		cache.Put("key", 2, 1)
		getTwice(0)
		getTwice(61 * time.Second)
		if want := []int{1, 1, 0, 1, 2, 2, 0, 0}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
