package simulation

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"example.com/recess/client"
)

const pupilsPerClass = 4

type class struct {
	key, id string
	pupils  []pupil
	// losses is how many the store had had when the class was made.
	losses int64
}

type pupil struct{ Name, ID, Email, SeatCode string }

// formats returns every competition format that some game fits.
func (w *world) formats() (all []string) {
	for _, game := range w.games {
		for _, mode := range game.Modes {
			all = append(all, mode.Formats...)
		}
	}
	slices.Sort(all)
	return slices.DeleteFunc(slices.Compact(all), func(format string) bool { return format == "casual" })
}

// teach holds one lesson after another. Between them, the teachers use every format.
func (w *world) teach(teacher int) {
	var c *class
	formats := w.formats()
	for n := teacher; n < len(formats) || !w.ending.Load(); n += teachers {
		random := w.random("lesson", n)
		for c == nil {
			c = &class{losses: w.losses.Load()}
			if !w.try("a new class", c.losses, func(ctx context.Context) error { return w.makeClass(ctx, w.from(n), c) }) {
				c = nil
			}
		}
		if !w.try("a lesson", c.losses, func(ctx context.Context) error { return w.holdLesson(ctx, random, c, formats[n%len(formats)]) }) {
			c = nil
		}
	}
}

func (w *world) makeClass(ctx context.Context, api *client.Client, c *class) error {
	teacher, err := post[struct{ Key string }](ctx, api, "/teachers", "", object{})
	if err != nil {
		return err
	}
	made, err := post[struct{ Class string }](ctx, api, "/classes", teacher.Key, object{"name": "7B"})
	if err != nil {
		return err
	}
	c.key, c.id = teacher.Key, made.Class
	list := []byte("Name,ID,Email\n")
	for i, name := range [pupilsPerClass]string{"Ada Okafor", "Bo Lindqvist", "Chen Weiming", "Dara Moreno"} {
		list = fmt.Appendf(list, "%s,pupil-%d,pupil%[2]d@school.example\n", name, 7100+i)
	}
	listed, err := call[struct{ Pupils []pupil }](ctx, api, http.MethodPut, "/classes/"+c.id+"/roster", c.key, list)
	c.pupils = listed.Pupils
	w.mu.Lock()
	defer w.mu.Unlock()
	w.classes = append(w.classes, c)
	return err
}

func (w *world) planLesson(random *rand.Rand, c *class, format string) *room {
	r := &room{format: format}
	for r.settings == nil {
		r.settings, _ = pickMode(random, oneOf(random, w.games), format)
	}
	r.settings["class"], r.settings["rounds"], r.settings["roundSeconds"] = c.id, 2, 6+random.IntN(6)
	if format == "homework" {
		r.settings["due"], r.settings["attempts"] = time.Now().Add(90*time.Second).UnixMilli(), 2
		r.timeLimit = oneOf(random, []time.Duration{20 * time.Second, 30 * time.Second, 0}) // Without one, it falls due.
	}
	return r
}

func (w *world) holdLesson(ctx context.Context, random *rand.Rand, c *class, format string) error {
	anyHub := func() *client.Client { return w.from(random.IntN(hubCount)) }
	r := w.planLesson(random, c, format)
	if err := w.create(ctx, anyHub(), r, c.key); err != nil {
		return err
	}
	// Now and then the first pupil is absent.
	for _, p := range c.pupils[random.IntN(4)/3:] {
		v := &visitor{name: p.Name, secrets: []string{p.Name, p.ID, p.Email, p.SeatCode}}
		if err := r.join(ctx, anyHub(), v, object{"seatCode": p.SeatCode}); err != nil {
			return err
		}
	}
	unlock := object{"type": "lock", "id": "unlock", "locked": false}
	if _, err := post[any](ctx, anyHub(), "/rooms/"+r.Code+"/commands", c.key, unlock); err != nil {
		return err
	}
	const guest = "Gita Raman"
	if err := r.join(ctx, anyHub(), &visitor{name: guest, secrets: []string{guest}}, object{"name": guest}); err != nil {
		return err
	}
	if err := w.hold(ctx, r, random); err != nil {
		return err
	}
	sees, _ := r.visitors[0].look()
	r.warmAt = sees.room.Seq
	for _, h := range w.hubs {
		results, err := get[json.RawMessage](ctx, clientOf(h), "/rooms/"+r.Code+"/results.json", c.key)
		if err != nil {
			return err
		}
		r.warmResults = append(r.warmResults, string(results))
	}
	return nil
}
