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

// ratios divides the hub's figure by its rival's in the same pair.
func (r *results) ratios(row *row) spread {
	var ratios spread
	for pair, ours := range r.samples[cell{row, recess}] {
		var rivals spread
		for _, who := range columns[1:] {
			if s, ok := r.samples[cell{row, who}][pair]; ok && (row.against == who || row.against == bestPeer) {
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

var columns = []contender{recess, centrifugeRedis, centrifugeTuned, centrifugeMemory, colyseus}

// write prints a Markdown table. Targets are judged only if the work was as large as the rows say.
func (r *results) write(w io.Writer, judge bool) {
	line := func(cells ...string) { fmt.Fprintf(w, "| %s |\n", strings.Join(cells, " | ")) }
	head := []string{"Work", "Measure"}
	for _, who := range columns {
		head = append(head, string(who))
	}
	head = append(head, "Ratio", "Target")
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
		ratio := r.ratios(row).String()
		if ratio != "" {
			ratio += " × " + string(row.against)
		}
		line(append(cells, ratio, r.target(row, judge))...)
	}
	if len(r.notes) > 0 {
		fmt.Fprintf(w, "\nWhat went wrong:\n\n- %s\n", strings.Join(r.notes, "\n- "))
	}
}

func (r *results) target(row *row, judge bool) string {
	if row.limit == 0 {
		return ""
	}
	target, judged := fmt.Sprintf("≤ %g", row.limit), r.figures(row, recess)
	if row.against != "" {
		target, judged = target+"×", r.ratios(row)
	}
	if !judge || len(judged) == 0 {
		return target
	}
	// A trial that failed, or whose figure is only a lower bound, counts against the target.
	within := 0
	for _, s := range judged {
		if s.value <= row.limit && !s.atLeast {
			within++
		}
	}
	if 2*within > r.pairs {
		return target + ": met"
	}
	return target + ": **missed**"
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
