// Package terms plays whole terms of lessons on a real hub, for benchmarks.
package terms

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/recess/internal/testkit/sets"
)

const (
	// Pupils is the size of each class.
	Pupils = 35
	// In each lesson every pupil finds one set, which ends their game.
	settings = `{"class":%q,"game":"set","format":"same-deal","rounds":1,"options":{"deck":["0000","1111","2222"],"target":1}}`
)

// A School is one teacher on one hub. Teach sets the Key.
type School struct {
	URL, Key string
	Client   *http.Client
}

// An answer has the fields that are needed of every route's.
type answer struct {
	Key, Code, Token string
	Pupils           []struct{ SeatCode string }
}

// Teach returns a class for each number of lessons, all of them played.
func (s *School) Teach(ctx context.Context, sizes []int) (classes []string, err error) {
	var teacher answer
	if err := s.call(ctx, "POST", "teachers", "", "{}", &teacher); err != nil {
		return nil, err
	}
	s.Key = teacher.Key
	list := []byte("Name,ID\n")
	for i := range Pupils {
		list = fmt.Appendf(list, "Ada %c%cson,%d\n", 'A'+i/26, 'a'+i%26, 1000+i)
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16)
	for _, size := range sizes {
		var made struct{ Class string }
		if err := s.call(ctx, "POST", "classes", s.Key, `{"name":"7B"}`, &made); err != nil {
			return nil, err
		}
		id, class := made.Class, answer{}
		if err := s.call(ctx, "PUT", "classes/"+id+"/roster", s.Key, string(list), &class); err != nil {
			return nil, err
		}
		for range size {
			group.Go(func() error { return s.play(ctx, id, class) })
		}
		classes = append(classes, id)
	}
	return classes, group.Wait()
}

func (s *School) play(ctx context.Context, id string, class answer) error {
	var room answer
	if err := s.call(ctx, "POST", "rooms", s.Key, fmt.Sprintf(settings, id), &room); err != nil {
		return err
	}
	path, seats := "rooms/"+room.Code, make([]answer, Pupils)
	command := func(token, fields string) error {
		return s.call(ctx, "POST", path+"/commands", token, fmt.Sprintf(`{"id":%q,%s}`, rand.Text(), fields), new(answer))
	}
	for i, pupil := range class.Pupils {
		if err := s.call(ctx, "POST", path+"/members", "", fmt.Sprintf(`{"seatCode":%q}`, pupil.SeatCode), &seats[i]); err != nil {
			return err
		}
	}
	if err := command(s.Key, `"type":"start"`); err != nil {
		return err
	}
	for _, seat := range seats {
		var frame []struct {
			Table string
			View  struct{ Board []string }
		}
		if err := s.call(ctx, "GET", path, seat.Token, "", &frame); err != nil {
			return err
		}
		table := frame[len(frame)-1]
		claim, _ := json.Marshal(sets.Find(table.View.Board))
		if err := command(seat.Token, fmt.Sprintf(`"type":"move","table":%q,"move":{"claim":%s}`, table.Table, claim)); err != nil {
			return err
		}
	}
	return nil
}

func (s *School) call(ctx context.Context, method, path, token, body string, into any) error {
	data, err := s.Fetch(ctx, method, path, token, body)
	return cmp.Or(err, json.Unmarshal(data, into))
}

// Fetch returns the body of a route's answer.
func (s *School) Fetch(ctx context.Context, method, path, token, body string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, s.URL+"/api/v1/"+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := s.Client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	if response.StatusCode/100 != 2 {
		return nil, fmt.Errorf("%s %s: %s", method, path, data)
	}
	return data, err
}
