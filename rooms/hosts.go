package rooms

import (
	"context"

	"example.com/recess/internal/refusal"
	"example.com/recess/rooms/internal/state"
)

// Hosts shows a room's host who is really in it.
type Hosts struct {
	catalog state.Catalog
	auth    *authorizer
	classes *Classes
	cards   *SeatCards
}

// Report writes nothing, so it works on a full store. A seat code in it may not work until Console has shown it.
func (h *Hosts) Report(ctx context.Context, caller Caller) (Report, error) {
	return inRoom(ctx, h.auth, caller, needHost, h.report)
}

// Console is Report for showing seat codes, since this is where a released seat's new code is first seen.
func (h *Hosts) Console(ctx context.Context, caller Caller) (Report, error) {
	return inRoom(ctx, h.auth, caller, needHost, func(ctx context.Context, entered handle) (Report, error) {
		if err := h.classes.settleRoom(ctx, entered.Room); err != nil && refusal.Code(err) != "store_full" {
			return Report{}, err
		}
		report, err := h.report(ctx, entered)
		if err != nil {
			return report, err
		}
		return report, h.cards.registerReleased(ctx, entered.Room)
	})
}
