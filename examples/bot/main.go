// Bot joins a room and plays a game of classic SET.
//
//	go run ./examples/bot http://localhost:8080 K7QX3M
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"slices"
	"time"

	"example.com/recess/client"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bot HUB-URL ROOM-CODE")
	}
	play(context.Background(), client.Client{Hubs: os.Args[1:2]}, os.Args[2], 5*time.Second)
}

func play(ctx context.Context, hub client.Client, code string, think time.Duration) {
	seat := must(hub.Join(ctx, code, "Robo"))
	conn := must(hub.Connect(ctx, code, seat.Token))
	defer conn.Close()
	for table := must(conn.Next(ctx)).Table; table == nil || table.Phase != "over"; table = must(conn.Next(ctx)).Table {
		if table != nil && table.Phase == "playing" {
			time.Sleep(think)
			// A refusal, such as too_late, only means that the table has changed: the next message says how.
			_, _ = conn.Move(ctx, table.ID, choose(table.View))
		}
	}
}

// choose claims the first set on the board, or says that there is none.
func choose(view json.RawMessage) map[string]any {
	var v struct {
		Board []string
		Deck  int
	}
	_ = json.Unmarshal(view, &v)
	for i, a := range v.Board {
		for _, b := range v.Board[:i] {
			// Any two cards have one third: in each of its four digits, the three add up to a multiple of 3.
			digit := func(d int) byte { return '0' + (6-(a[d]-'0')-(b[d]-'0'))%3 }
			if third := string([]byte{digit(0), digit(1), digit(2), digit(3)}); slices.Contains(v.Board, third) {
				return map[string]any{"claim": []string{a, b, third}}
			}
		}
	}
	return map[string]any{"noSet": true, "deck": v.Deck}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
