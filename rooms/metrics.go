package rooms

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

func (s *Service) measure(registerer prometheus.Registerer) {
	factory := promauto.With(registerer)
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "recess_rooms", Help: "Rooms open on this hub."},
		func() float64 { return float64(s.rooms.registry.Len()) })
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "recess_connections", Help: "Open WebSockets."},
		func() float64 { open, _ := s.Sockets.Stats(); return float64(open) })
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "recess_skipped_views_total", Help: "Views not sent because the reader was behind."},
		func() float64 { _, skipped := s.Sockets.Stats(); return float64(skipped) })
	if registerer != nil {
		registerer.MustRegister(storeHealth{s})
	}
}

var (
	storeUp   = prometheus.NewDesc("recess_store_up", "1 if the store answers.", nil, nil)
	storeFull = prometheus.NewDesc("recess_store_full", "1 if the store refuses writes for lack of memory or disk.", nil, nil)
)

// storeHealth asks the store once for both metrics, since an answer can take seconds.
type storeHealth struct{ service *Service }

func (storeHealth) Describe(descriptions chan<- *prometheus.Desc) {
	descriptions <- storeUp
	descriptions <- storeFull
}

func (h storeHealth) Collect(metrics chan<- prometheus.Metric) {
	full, err := h.service.Ready(context.Background())
	number := map[bool]float64{true: 1}
	metrics <- prometheus.MustNewConstMetric(storeUp, prometheus.GaugeValue, number[err == nil])
	metrics <- prometheus.MustNewConstMetric(storeFull, prometheus.GaugeValue, number[full])
}
