package refusal

import (
	"log/slog"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"example.com/recess/games"
)

// A Reporter is how every error reaches a client, so that the operator hears of it too.
type Reporter struct {
	log   *slog.Logger
	count *prometheus.CounterVec
}

// NewReporter registers the count of refusals, unless the registerer is nil.
func NewReporter(log *slog.Logger, registerer prometheus.Registerer) *Reporter {
	options := prometheus.CounterOpts{Name: "recess_refusals_total", Help: "Refusals, by code."}
	count := promauto.With(registerer).NewCounterVec(options, []string{"code"})
	// Alerts watch these, and see a count's first rise only if it was there at 0.
	for _, code := range []string{"internal", "room_damaged", "store_full"} {
		count.WithLabelValues(code)
	}
	return &Reporter{log, count}
}

// Refuse returns, and counts, what a client is told of an error. It logs one that isn't expected.
func (r *Reporter) Refuse(err error) *games.Refusal {
	if Is(err, ErrInternal) {
		r.log.Error("a request failed unexpectedly", "error", err)
	}
	refusal := Of(err)
	r.count.WithLabelValues(refusal.Code).Inc()
	return refusal
}
