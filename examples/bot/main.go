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
	if err := play(context.Background(), os.Args[1], os.Args[2], 5*time.Second); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context, url, code string, think time.Duration) error {
	hub := client.Client{Hubs: []string{url}}
	seat, err := hub.Join(ctx, code, "Robo")
	if err != nil {
		return err
	}
	conn, err := hub.Connect(ctx, code, seat.Token)
	if err != nil {
		return err
	}
	defer conn.Close()
	for {
		message, err := conn.Next(ctx)
		table := message.Table
		if err != nil || table != nil && table.Phase == "over" {
			return err
		}
		if table != nil && table.Phase == "playing" {
			time.Sleep(think)
			// A refusal, such as too_late, only means that the table has changed: the next message says how.
			if _, err := conn.Move(ctx, table.ID, choose(table.View)); err != nil {
				log.Print(err)
			}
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
			third := make([]byte, 4)
			for d := range third {
				third[d] = '0' + (6-(a[d]-'0')-(b[d]-'0'))%3
			}
			if slices.Contains(v.Board, string(third)) {
				return map[string]any{"claim": []string{a, b, string(third)}}
			}
		}
	}
	return map[string]any{"noSet": true, "deck": v.Deck}
}
