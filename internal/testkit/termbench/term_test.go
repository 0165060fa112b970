// Package termbench measures how soon a real hub that has just started shows a class's term.
package termbench

import (
	"cmp"
	"encoding/json"
	"flag"
	"net/http"
	"slices"
	"testing"
	"time"

	"example.com/recess/internal/testkit/hubtest"
	"example.com/recess/internal/testkit/redistest"
	"example.com/recess/internal/testkit/terms"
)

// starts is how often each term is opened, each time on a new process.
const starts = 5

var lessons = flag.Int("lessons", 200, "lessons in the shorter term; the longer has ten times as many")

func TestMain(m *testing.M) { hubtest.Main(m) }

func BenchmarkTerm(b *testing.B) {
	b.Run("embedded", func(b *testing.B) { measure(b) })
	b.Run("redis", func(b *testing.B) { measure(b, "--redis", redistest.Start(b).URL) })
}

func measure(b *testing.B, flags ...string) {
	hub := hubtest.Start(b, append(flags, "--address-limits=false", "--command-rate", "0")...)
	s := &terms.School{URL: hub.URL, Client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	sizes := []int{*lessons, 10 * *lessons}
	classes, err := s.Teach(b.Context(), sizes)
	if err != nil {
		b.Fatal(err)
	}
	took := make([][]float64, len(classes))
	for range starts {
		for i, class := range classes {
			hub.Restart()
			s.Client.CloseIdleConnections()
			took[i] = append(took[i], open(b, s, class, sizes[i]).Seconds()*1000)
		}
	}
	for i, name := range []string{"term", "10x"} {
		slices.Sort(took[i])
		b.ReportMetric(took[i][starts/2], name+"-median-ms")
		b.ReportMetric(took[i][starts-1], name+"-worst-ms")
	}
	b.ReportMetric(took[1][starts/2]/took[0][starts/2], "10x/term")
	b.ReportMetric(0, "ns/op")
}

// open times the request and the decoding of its answer, and then checks that every mark is there.
func open(b *testing.B, s *terms.School, class string, lessons int) time.Duration {
	var term struct{ Pupils []struct{ Marks []*float64 } }
	began := time.Now()
	data, err := s.Fetch(b.Context(), "GET", "classes/"+class+"/marks.json", s.Key, "")
	err = cmp.Or(err, json.Unmarshal(data, &term))
	took := time.Since(began)
	full := 0
	for _, pupil := range term.Pupils {
		full += len(slices.DeleteFunc(pupil.Marks, func(mark *float64) bool { return mark == nil || *mark != 100 }))
	}
	if err != nil || full != terms.Pupils*lessons {
		b.Fatalf("got %d full marks, want %d: %v", full, terms.Pupils*lessons, err)
	}
	return took
}
