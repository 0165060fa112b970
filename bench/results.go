package main

import (
	"cmp"
	"fmt"
	"io"
	"log"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A sample is one trial's figure for one row.
type sample struct {
	value float64
	// The truth may be greater than the value, or less.
	atLeast, atMost bool
}

type cell struct {
	row *row
	who contender
}

// results are every sample of a run.
type results struct {
	pairs   int
	samples map[cell]map[int]sample // by pair
	notes   []string
}

func (r *results) add(row *row, who contender, pair int, s sample) {
	log.Printf("  %s: %s: %s", row.work, row.measure, spread{s})
	at := cell{row, who}
	if r.samples[at] == nil {
		r.samples[at] = map[int]sample{}
	}
	r.samples[at][pair] = s
}

// note records something that went wrong, for under the table.
func (r *results) note(text string) {
	log.Print("  ", text)
	r.notes = append(r.notes, text)
}

func (r *results) figures(row *row, who contender) spread {
	return slices.Collect(maps.Values(r.samples[cell{row, who}]))
}

// judged returns the figures that a target is about: ratios are taken within each pair.
func (r *results) judged(row *row, t target) spread {
	if t.against == "" {
		return r.figures(row, t.who)
	}
	var ratios spread
	for pair, ours := range r.samples[cell{row, t.who}] {
		var rivals spread
		for _, who := range columns {
			if s, ok := r.samples[cell{row, who}][pair]; ok && (t.against == who || t.against == bestPeer && !who.isHub()) {
				rivals = append(rivals, s)
			}
		}
		if len(rivals) > 0 {
			theirs := slices.MinFunc(rivals, byValue)
			ratios = append(ratios, sample{ours.value / theirs.value, ours.atLeast, theirs.atLeast})
		}
	}
	return ratios
}

var columns = []contender{recess, recessDeltas, centrifugeRedis, centrifugeTuned, centrifugeMemory, colyseus}

// write prints a Markdown table. Targets are judged only if the work was as large as the rows say.
func (r *results) write(w io.Writer, judge bool) {
	line := func(cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }
	head := []string{"Work", "Measure"}
	for _, who := range columns {
		head = append(head, string(who))
	}
	head = append(head, "Targets")
	line(head...)
	line(slices.Repeat([]string{"---"}, len(head))...)

	lastWork := ""
	for _, row := range rows {
		if len(r.figures(row, recess)) == 0 {
			continue
		}
		cells := []string{"", row.measure}
		if row.work != lastWork {
			cells[0], lastWork = row.work, row.work
		}
		for _, who := range columns {
			cells = append(cells, r.figures(row, who).String())
		}
		var verdicts []string
		for _, t := range row.targets {
			if judged := r.judged(row, t); len(judged) > 0 {
				verdicts = append(verdicts, r.verdict(t, judged, judge))
			}
		}
		line(append(cells, strings.Join(verdicts, "<br>"))...)
	}
	if len(r.notes) > 0 {
		fmt.Fprintf(w, "\nWhat went wrong:\n\n- %s\n", strings.Join(r.notes, "\n- "))
	}
}

func (r *results) verdict(t target, judged spread, judge bool) string {
	text := fmt.Sprintf("≤ %g", t.limit)
	if t.against != "" {
		text = fmt.Sprintf("%s × %s; %s", judged, t.against, text)
	}
	if t.who != recess {
		text = fmt.Sprintf("%s: %s", t.who, text)
	}
	if !judge {
		return text
	}
	// A trial that failed, or whose figure is only a lower bound, counts against the target.
	within := 0
	for _, s := range judged {
		if s.value <= t.limit && !s.atLeast {
			within++
		}
	}
	if 2*within > r.pairs {
		return text + ": met"
	}
	return text + ": **missed**"
}

// A spread is one cell's samples.
type spread []sample

func byValue(a, b sample) int { return cmp.Compare(a.value, b.value) }

// median is the greater of the two middle samples, if their number is even.
func (s spread) median() sample { return slices.SortedFunc(slices.Values(s), byValue)[len(s)/2] }

// String is the median, then the least and the greatest.
func (s spread) String() string {
	if len(s) == 0 {
		return ""
	}
	median := s.median()
	text := round(median.value)
	switch {
	case median.atLeast && median.atMost:
		text = "? " + text
	case median.atLeast:
		text = "≥ " + text
	case median.atMost:
		text = "≤ " + text
	}
	if len(s) == 1 {
		return text
	}
	return fmt.Sprintf("%s (%s–%s)", text, round(slices.MinFunc(s, byValue).value), round(slices.MaxFunc(s, byValue).value))
}

func round(value float64) string {
	decimals := 0
	if value < 2 {
		decimals = 2
	} else if value < 100 {
		decimals = 1
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}
