package live

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Metrics are what an operator can see of rooms.
type Metrics struct {
	commit, delivery                      prometheus.Histogram
	entries, catchUps, reloads, snapshots prometheus.Counter
}

// NewMetrics registers the metrics, unless the registerer is nil.
func NewMetrics(registerer prometheus.Registerer) *Metrics {
	factory := promauto.With(registerer)
	seconds := func(name, help string) prometheus.Histogram {
		return factory.NewHistogram(prometheus.HistogramOpts{
			Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.0001, 2, 16),
		})
	}
	count := func(name, help string) prometheus.Counter {
		return factory.NewCounter(prometheus.CounterOpts{Name: name, Help: help})
	}
	return &Metrics{
		commit:    seconds("recess_commit_seconds", "Time from taking up a command until it is stored and applied."),
		delivery:  seconds("recess_delivery_seconds", "Time from hearing an entry until its players have been written to."),
		entries:   count("recess_entries_total", "Log entries applied to open rooms."),
		catchUps:  count("recess_catch_ups_total", "Reads of entries that hadn't arrived by pub/sub."),
		snapshots: count("recess_snapshots_total", "Snapshots of rooms made."),
		reloads:   count("recess_reloads_total", "Rooms reloaded because the store had lost entries."),
	}
}
